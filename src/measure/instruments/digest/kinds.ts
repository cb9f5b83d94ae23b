import { memoised } from '../../../common/memoised.ts';
import type { Sums } from './sums.ts';

// A kind is what the output of a game is summed by: a text, an image, a mesh, a shape or an element.

/** Kinds that start with this are text, and the rest of them is what it says. */
const TEXT = 'text ';
export const SOUND = 'sound';
const LONGEST_TEXT = 120;
const UNIT = '(?:fps|frames?|frame.?(?:rate|time|count)|hz|ms|dt|delta)';
const READING = new RegExp(
  String.raw`\b${UNIT}\b[\s:=#]*[\d.]+|[\d.]+\s*${UNIT}\b(?:\s*\([\d\s.-]*\))?|\b${UNIT}\b`,
  'gi',
);

/** A text less the readings of frame counters and FPS meters, which are meant to follow the rate. */
export function withoutReadings(text: string): string {
  return text.replace(READING, '').trim();
}

/** A score that counts up, or a menu's item with a mark beside it, is still of the same kind. */
function kindOfText(text: string): string {
  const words = text.slice(0, LONGEST_TEXT).replace(/\d+(?:[.,:]\d+)*/g, '0');
  return TEXT + words.replace(/^[^\p{L}0]+|[^\p{L}0]+$/gu, '');
}

/** Sums a text, and says whether it was free of a meter's readings. */
export function sumText(sums: Sums, text: string, place: unknown[] = []): boolean {
  const { words, kind } = readText(text);
  const isPlain = words === text.trim();
  if (words) sums.add(kind, isPlain ? [words, ...place] : [words]);
  return isPlain;
}

const readText = memoised((text: string) => {
  const words = withoutReadings(text);
  return { words, kind: kindOfText(words) };
});

/** A batch that gains a sprite is of the same kind, but one that doubles is not. */
export function kindOfMesh(textureSize: string, vertices: number): string {
  return `mesh ${textureSize} ${Math.round(Math.log2(vertices))}`;
}

/** What a mesh of any size has in common with this one. Other kinds have no size. */
export function withoutSize(kind: string): string {
  return kind.replace(/^(mesh .*) \S+$/, '$1');
}

/** What those of `kinds` that are text say. */
export function textsOf(kinds: Iterable<string>): string[] {
  return [...kinds].flatMap((kind) => (kind.startsWith(TEXT) ? kind.slice(TEXT.length) : []));
}
