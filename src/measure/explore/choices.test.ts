import { expect, test } from 'vitest';
import { Choices } from './choices.ts';
import { isSameMove } from './moves.ts';

const stage = { x: 0, y: 0, width: 1280, height: 720 };

test('takes clicks a few pixels apart for one button', () => {
  const isSame = (action, other) => isSameMove({ action }, { action: other });
  expect(isSame('667,339', '668,341')).toBe(true);
  expect(isSame('touch:667,339', 'touch:668,341')).toBe(true);
  expect(isSame('667,339', '518,339')).toBe(false);
  expect(isSame('Space', 'Space')).toBe(true);
  expect(isSame('Space', '667,339')).toBe(false);
});

test('does not guess at a button whose long name says that it is no way in', () => {
  const targets = [
    { x: 814, y: 618, label: 'unity-fullscreen-button', type: 'button' },
    { x: 500, y: 300, label: 'round-green-thing-button', type: 'button' },
  ];
  const guesses = new Choices([{ devices: ['mouse'], stage, targets }], []).guesses([], false);
  expect(guesses.map(({ action }) => action)).toEqual(['500,300']);
});

test('swipes with a finger too where a page listens for one', () => {
  const gestures = new Choices(
    [{ devices: ['mouse', 'touch'], stage, targets: [] }],
    [],
  ).gestures();
  expect(gestures.map(({ action }) => action)).toEqual(
    expect.arrayContaining(['320,360..960,360', 'touch:640,576..640,144']),
  );
});
