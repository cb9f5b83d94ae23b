import Papa from 'papaparse';
import type { TextLine } from './lines.ts';

/** Making one costs more than parsing a line. */
const parsers = new Map<string, Papa.Parser>();

/** The cells of one line. */
export class Row {
  readonly line: TextLine;
  readonly #cells: string[];

  constructor(line: TextLine, delimiter: string) {
    const parser = parsers.get(delimiter) ?? new Papa.Parser({ delimiter });
    parsers.set(delimiter, parser);
    this.#cells = parser.parse(withTightQuotes(line.text, delimiter), 0, false).data[0] ?? [];
    this.line = line;
  }

  get width(): number {
    return this.#cells.length;
  }

  /** The width without the empty cells that spreadsheets pad rows with. */
  get filledWidth(): number {
    return this.#cells.findLastIndex((cell) => cell.trim() !== '') + 1;
  }

  /** The trimmed text of a cell; empty for a column that is not there, such as -1. */
  cell(column: number): string {
    return column < 0 ? '' : (this.#cells[column]?.trim() ?? '');
  }

  cells(): string[] {
    return this.#cells.slice(0, this.filledWidth).map((cell) => cell.trim());
  }
}

/** Tools that pad their cells put a space before the quote too, where CSV allows none. */
function withTightQuotes(text: string, delimiter: string): string {
  return text.includes('"')
    ? text.replaceAll(`${delimiter} "`, `${delimiter}"`).replace(/^ +/, '')
    : text;
}
