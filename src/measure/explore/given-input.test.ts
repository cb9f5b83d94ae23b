import { expect, test } from 'vitest';
import { describeInput, NO_INPUT, parseActions, withEvents } from '../../game/input.ts';
import { inputBefore, pressesToTest } from './given-input.ts';

const script = (text) => withEvents(NO_INPUT, parseActions(text));

test('tests steering first, a long hold in its middle too, and nothing after the run', () => {
  const presses = pressesToTest(script('Enter@0.5s Enter@1s D@2s-4s Z@9s'), 6000);
  expect(presses.map(({ move, atMs, isRepeat }) => [move.action, atMs, isRepeat])).toEqual([
    ['D', 2000, false],
    ['Enter', 1000, true],
    ['D', 3000, true],
    ['Enter', 500, false],
  ]);
});

test('lets go of all that is held before a press is tested', () => {
  const input = script('Enter@0.5s D@1s-4s 5,5@1s-4s touch:9,9@1s-4s pad:A@1s-4s Space@2s');
  expect(describeInput(inputBefore(input, 2000))).toEqual([
    'Enter@0.5s',
    'D@1s-1.9s',
    '5,5@1s-1.9s',
    'touch:9,9@1s-1.9s',
    'pad:A@1s-1.9s',
  ]);
});
