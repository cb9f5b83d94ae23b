import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Edited } from './edits.ts';
import { instrument } from './instrument.ts';
import { TooMuchCode } from './parse.ts';
import { piecesOf } from './pieces.ts';

/** Numbers each step and function by its place, which is the same in whatever order they come. */
const byPlace = { addStep: (offset) => offset, addFunction: (offset) => offset };
const rewritten = (source, mostNodes) =>
  new Edited(source, instrument(source, 0, byPlace, mostNodes)).text;

test('a script is rewritten alike whole and in pieces', () => {
  const source = readFileSync('node_modules/papaparse/papaparse.js', 'utf8');
  expect([...piecesOf(source, 5000)].length).toBeGreaterThan(4);
  expect(rewritten(source, 5000) === rewritten(source)).toBe(true);
});

test('what cannot be split is refused, and not left to fill the memory', () => {
  expect(() => rewritten('a += 1;'.repeat(100), 200)).toThrow(TooMuchCode);
});
