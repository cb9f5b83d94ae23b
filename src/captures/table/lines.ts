import { count } from '../../common/sizes.ts';
import { Fault } from '../fault.ts';
import { MAX_LINE_LENGTH } from '../limits.ts';

export interface TextLine {
  /** Counted from 1. */
  number: number;
  text: string;
  /** False for a last line with no line break, which may have been cut off. */
  ended: boolean;
}

/** Nothing but padding, as spreadsheets write for an empty row and crashes leave at the end. */
const BLANK = /^[\s,;|"\0]*$/;

/** A CR at the very end waits for the next piece, which may start with its LF. */
const LINE_BREAK = /\r\n|\n|\r(?!$)/;

/**
 * The lines of a text that are not blank. Lines are cut before cells, so that a stray quote spoils
 * one row and not the rest of the file.
 */
export function* readLines(pieces: Iterable<string>): Generator<TextLine, void> {
  let number = 0;
  let rest = '';
  for (const piece of pieces) {
    const texts = (rest + piece).split(LINE_BREAK);
    rest = texts.pop() ?? '';
    for (const text of texts) {
      checkLength(text, ++number);
      if (!BLANK.test(text)) yield { number, text, ended: true };
    }
    checkLength(rest, number + 1);
  }
  const text = rest.replace(/\r$/, '');
  if (!BLANK.test(text)) yield { number: number + 1, text, ended: text !== rest };
}

/** A spreadsheet's errors, such as #N/A and #DIV/0!, are values that went missing, not comments. */
export function isComment({ text }: TextLine): boolean {
  return /^[\s"]*(#(?!N\/A|[A-Z/0]+[!?])|\/\/)/.test(text);
}

function checkLength(text: string, line: number): void {
  if (text.length <= MAX_LINE_LENGTH) return;
  const limit = count(MAX_LINE_LENGTH);
  throw new Fault(`the line is longer than the limit of ${limit} characters.`, line);
}
