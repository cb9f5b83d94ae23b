import { count } from '../../common/sizes.ts';
import { Fault } from '../fault.ts';
import { MAX_LINE_LENGTH } from '../limits.ts';

export interface Line {
  /** Counted from 1. */
  number: number;
  text: string;
  /** False for a last line with no line break, which may have been cut off. */
  ended: boolean;
}

/** Nothing but padding, as spreadsheets write for an empty row and crashes leave at the end. */
const BLANK = /^[\s,;|"\0]*$/;

/** The lines of a text that are not blank, whether they end in LF, CRLF or CR. */
export function* readLines(pieces: Iterable<string>): Generator<Line, void> {
  let number = 0;
  let rest = '';
  let afterCarriageReturn = false;
  for (const piece of pieces) {
    if (piece === '') continue;
    const fresh = afterCarriageReturn && piece.startsWith('\n') ? piece.slice(1) : piece;
    afterCarriageReturn = piece.endsWith('\r');
    const texts = splitLines(fresh);
    texts[0] = rest + texts[0];
    rest = texts.pop() ?? '';
    for (const text of texts) {
      checkLength(text, ++number);
      if (!BLANK.test(text)) yield { number, text, ended: true };
    }
    checkLength(rest, number + 1);
  }
  if (!BLANK.test(rest)) yield { number: number + 1, text: rest, ended: false };
}

/** A spreadsheet's errors, such as #N/A and #DIV/0!, are values that went missing, not comments. */
export function isComment({ text }: Line): boolean {
  return /^[\s"]*(#(?!N\/A|[A-Z/0]+[!?])|\/\/)/.test(text);
}

/** Splitting by a pattern is slow, so it is kept for text with unusual line breaks. */
function splitLines(text: string): string[] {
  if (!text.includes('\r')) return text.split('\n');
  const lines = text.split('\r\n');
  const mixed = lines.some((line) => line.includes('\r') || line.includes('\n'));
  return mixed ? text.split(/\r\n?|\n/) : lines;
}

function checkLength(text: string, line: number): void {
  if (text.length <= MAX_LINE_LENGTH) return;
  const limit = count(MAX_LINE_LENGTH);
  throw new Fault(`the line is longer than the limit of ${limit} characters.`, line);
}
