import { expect, test } from 'vitest';
import { isSameMove, Moves } from './moves.ts';

test('takes clicks a few pixels apart for one button', () => {
  expect(isSameMove('667,339', '668,341')).toBe(true);
  expect(isSameMove('touch:667,339', 'touch:668,341')).toBe(true);
  expect(isSameMove('667,339', '518,339')).toBe(false);
  expect(isSameMove('Space', 'Space')).toBe(true);
  expect(isSameMove('Space', '667,339')).toBe(false);
});

test('does not guess at a button whose long name says that it is no way in', () => {
  const offer = {
    devices: ['mouse'],
    stage: { x: 0, y: 0, width: 1280, height: 720 },
    targets: [
      { x: 814, y: 618, label: 'unity-fullscreen-button', isButton: true },
      { x: 500, y: 300, label: 'round-green-thing-button', isButton: true },
    ],
  };
  const guesses = new Moves([offer], []).guesses([], false);
  expect(guesses.map(({ action }) => action)).toEqual(['500,300']);
});
