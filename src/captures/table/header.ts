import type { TextLine } from './lines.ts';
import { Row } from './row.ts';

/** A line with none of these gets the first, which leaves its commas to be decimal marks. */
const DELIMITERS = [';', '\t', ',', '|'];

/** A line read as column names. Names are compared in lower case, without spaces or underscores. */
export class Header {
  readonly line: TextLine;
  readonly delimiter: string;
  readonly names: string[];

  constructor(line: TextLine) {
    const width = (delimiter: string): number => new Row(line, delimiter).width;
    this.line = line;
    this.delimiter = DELIMITERS.reduce((best, next) => (width(next) > width(best) ? next : best));
    this.names = new Row(line, this.delimiter).cells().map(columnName);
  }

  /** The column of the first of these names that the header has, or -1. */
  column(...names: string[]): number {
    return names.map((name) => this.names.indexOf(name)).find((column) => column >= 0) ?? -1;
  }

  has(...names: string[]): boolean {
    return names.every((name) => this.names.includes(name));
  }
}

export function columnName(cell: string): string {
  return cell.normalize('NFKC').toLowerCase().replace(/[\s_]/g, '');
}
