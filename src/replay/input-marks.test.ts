import { expect, test } from 'vitest';
import { NO_INPUT, parseAction, withEvents } from '../game/input.ts';
import { inputMarks } from './input-marks.ts';

const marksOf = (...actions: string[]) =>
  inputMarks(withEvents(NO_INPUT, actions.flatMap(parseAction)), 5000).map(Object.values);

test('keys that are held at once lie in rows of their own', () => {
  expect(marksOf('ArrowRight@1s-3s', 'Space@2s', 'A@3s-4s')).toEqual([
    ['→', 1000, 3000, 0],
    ['Space', 2000, 2100, 1],
    ['A', 3000, 4000, 0],
  ]);
});

test('moves of the mouse that follow closely are one mark', () => {
  expect(marksOf('move:1,1@1s', 'move:2,2@1.1s', 'move:3,3@3s')).toEqual([
    ['Mouse', 1000, 1100, 0],
    ['Mouse', 3000, 3000, 0],
  ]);
});

test('a key that is never let go is held to the end', () => {
  const events = [{ type: 'keydown', key: 'w', atMs: 500 }] as const;
  expect(inputMarks({ ...NO_INPUT, events: [...events] }, 5000)).toMatchObject([{ toMs: 5000 }]);
});
