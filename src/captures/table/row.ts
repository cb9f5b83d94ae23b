import Papa from 'papaparse';
import { plainDecimal } from '../decimal.ts';
import type { Line } from './lines.ts';
import { type DecimalMark, parseNumber } from './numbers.ts';

/** Joins cells once their quotes are off. No line can contain it. */
const UNQUOTED_DELIMITER = '\n';

/**
 * The cells of one line. A capture has up to a hundred columns and a reader needs a handful, so
 * only their edges are found here, which is several times faster than parsing every cell.
 */
export class Row {
  readonly line: Line;
  readonly #text: string;
  readonly #ends: number[] = [];

  constructor(line: Line, delimiter: string) {
    const quoted = line.text.includes('"');
    const text = quoted ? unquote(line.text, delimiter) : line.text;
    const edge = quoted ? UNQUOTED_DELIMITER : delimiter;
    for (let at = text.indexOf(edge); at >= 0; at = text.indexOf(edge, at + 1)) this.#ends.push(at);
    this.#ends.push(text.length);
    this.#text = text;
    this.line = line;
  }

  get width(): number {
    return this.#ends.length;
  }

  /** The width without the empty cells that spreadsheets pad rows with. */
  get filledWidth(): number {
    let width = this.width;
    while (width > 0 && this.cell(width - 1) === '') width--;
    return width;
  }

  /** The trimmed text of a cell; empty for a column that is not there, such as -1. */
  cell(column: number): string {
    if (column < 0 || column >= this.width) return '';
    return this.#text.slice(this.#start(column), this.#ends[column]).trim();
  }

  /** The number in a cell, or NaN. */
  number(column: number, mark: DecimalMark): number {
    if (column < 0 || column >= this.width) return Number.NaN;
    const plain = plainDecimal(this.#text, this.#start(column), this.#ends[column] ?? 0, mark);
    return Number.isNaN(plain) ? parseNumber(this.cell(column), mark, this.line.number) : plain;
  }

  cells(): string[] {
    return Array.from({ length: this.filledWidth }, (_, column) => this.cell(column));
  }

  #start(column: number): number {
    return column === 0 ? 0 : (this.#ends[column - 1] ?? 0) + 1;
  }
}

function unquote(text: string, delimiter: string): string {
  const tight = text.replaceAll(`${delimiter} "`, `${delimiter}"`).replace(/^ +/, '');
  const [cells = []] = Papa.parse<string[]>(tight, { delimiter, newline: '\n' }).data;
  return cells.join(UNQUOTED_DELIMITER);
}
