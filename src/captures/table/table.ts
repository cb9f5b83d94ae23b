import type { Collector } from '../collector.ts';
import { Fault } from '../fault.ts';
import { columnName, Header } from './header.ts';
import { isComment, type TextLine } from './lines.ts';
import { type DecimalMark, decimalMarkOf, isNumber, parseNumber } from './numbers.ts';
import { Row } from './row.ts';

/** This many rows with the same number of decimals show that a tool wrote them. */
const ROWS_TO_FIX_DECIMALS = 10;

/** The rows under a header. They can be read once, since the file is not kept. */
export class Table {
  readonly header: Header;
  /** The first rows, from which units and habits are judged before the whole is read. */
  readonly sample: Row[];
  readonly #rest: Iterable<TextLine>;
  readonly #mark: DecimalMark;

  constructor(header: Header, first: TextLine[], rest: Iterable<TextLine>) {
    this.header = header;
    this.sample = first
      .filter((line) => !isComment(line))
      .map((line) => new Row(line, header.delimiter));
    this.#rest = rest;
    this.#mark = decimalMarkOf(this.sample.map((row) => row.cells()));
  }

  /** The number in a cell, or NaN. */
  number(row: Row, column: number): number {
    return parseNumber(row.cell(column), this.#mark, row.line.number);
  }

  /** Every row but comments, whatever its shape. */
  *allRows(): Generator<Row, void> {
    yield* this.sample;
    for (const line of this.#rest) {
      if (!isComment(line)) yield new Row(line, this.header.delimiter);
    }
  }

  /**
   * The rows whose cells stand under their names; the others are reported as skipped.
   * From `notesColumn` on, if there is one, a row may hold any text or none.
   */
  *rows(collector: Collector, notesColumn: number = -1): Generator<Row, void> {
    const most = notesColumn < 0 ? this.header.names.length : notesColumn;
    const fewest = Math.min(most, this.#usualWidth());
    const overflows = (row: Row): boolean =>
      row.width > most && (notesColumn < 0 ? row.filledWidth > most : isNumber(row.cell(most)));
    this.#checkAlignment(overflows);

    for (const row of this.allRows()) {
      const { number, ended } = row.line;
      if (this.#repeatsHeader(row)) collector.skip('the header is repeated', number);
      else if (!ended && (row.width < fewest || this.#losesDecimals(row))) {
        collector.skip('the last line is cut off', number);
      } else if (row.width < fewest) collector.skip('the row has too few cells', number);
      else if (overflows(row)) collector.skip('the row has more cells than the header', number);
      else yield row;
    }
  }

  #usualWidth(): number {
    const widths = this.sample.filter((row) => row.line.ended).map((row) => row.width);
    return widths.sort((a, b) => a - b)[widths.length >> 1] ?? 0;
  }

  #checkAlignment(overflows: (row: Row) => boolean): void {
    const end = this.sample.findIndex((row) => this.#repeatsHeader(row));
    const rows = end < 0 ? this.sample : this.sample.slice(0, end);
    const wide = rows.filter(overflows);
    if (wide.length <= rows.length / 2) return;
    throw new Fault(
      'the rows have more cells than the header has names. If the numbers have decimal commas, save the file with semicolons between its cells.',
      wide[0]?.line.number,
    );
  }

  /** Joined captures repeat their header. One with other columns would be misread from there on. */
  #repeatsHeader(row: Row): boolean {
    const { names } = this.header;
    const first = names[0] ?? '';
    const cell = row.cell(0);
    // The first letter rules out nearly every row, and costs little.
    if (first === '' || cell[0]?.toLowerCase() !== first[0]) return false;
    if (columnName(cell) !== first) return false;
    if (new Header(row.line).names.join() === names.join()) return true;
    throw new Fault(
      'a second table with other columns starts here. Save each table in a file of its own.',
      row.line.number,
    );
  }

  /** A cut inside the last cell leaves a number, though one with fewer decimals than the rest. */
  #losesDecimals(last: Row): boolean {
    const decimals = (row: Row): number =>
      /[.,](\d*)$/.exec(row.cell(last.width - 1))?.[1]?.length ?? 0;
    const whole = this.sample.filter((row) => row.line.ended).map(decimals);
    const [usual = 0] = whole;
    const fixed = whole.length >= ROWS_TO_FIX_DECIMALS && whole.every((count) => count === usual);
    return fixed && usual > 1 && decimals(last) < usual;
  }
}
