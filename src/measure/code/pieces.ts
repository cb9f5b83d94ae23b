import type { AnyNode } from 'acorn';
import type { Range } from './edits.ts';
import { outlineOf, type Parsed, parseScript, TooMuchCode } from './parse.ts';

// A syntax tree takes up to 200 times the memory of its text, so a large script is parsed a piece at
// a time. A piece is the whole text with the bodies of the functions outside one stretch blanked,
// which keeps every offset, and every scope that the stretch can see.

export interface Piece extends Parsed {
  /** Whether the code of this function, or of the top level, is to be taken from this piece. */
  owns(home: { body: AnyNode } | undefined): boolean;
}

/** Gives a script that is small enough as one piece. Throws as `parseScript` does. */
export function* piecesOf(source: string, mostNodes?: number): Generator<Piece, void> {
  try {
    return yield { ...parseScript(source, mostNodes), owns: () => true };
  } catch (error) {
    if (!(error instanceof TooMuchCode)) throw error;
  }
  const { bodies, cuts } = outlineOf(source, mostNodes);
  for (const [index, start] of cuts.entries()) {
    const end = cuts[index + 1] ?? source.length;
    yield {
      ...parseScript(blankedOutside(source, bodies, { start, end }), mostNodes),
      owns: (home) => (home ? home.body.start >= start && home.body.start < end : index === 0),
    };
  }
}

/** `bodies` are in the order in which they start. */
function blankedOutside(source: string, bodies: Range[], kept: Range): string {
  const parts: string[] = [];
  let at = 0;
  for (const { start, end } of bodies) {
    if (start < at || (start < kept.end && end > kept.start)) continue;
    parts.push(source.slice(at, start + 1), ' '.repeat(end - start - 2));
    at = end - 1;
  }
  return parts.join('') + source.slice(at);
}
