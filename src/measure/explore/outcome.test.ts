import { expect, test } from 'vitest';
import { outcomeOf } from './outcome.ts';
import { anyOf, Signs } from './signs.ts';

/** Each word is a look, and one that ends in `~` moves. */
function glance(scene, at) {
  const looks = scene
    .split(' ')
    .map((word) => [word.replace('~', '').replace('"', 'text '), word.endsWith('~') ? at : 0]);
  return {
    signs: new Signs(
      [],
      looks.map(([look]) => look),
    ),
    hashes: new Map(looks),
  };
}

/** What came of a press, if the game shows `scenes` with it and goes on showing `usual` without. */
function outcome(usual, scenes, earlier = usual) {
  const [before, ...beats] = [usual, ...scenes].map((scene, at) => ({
    endMs: at * 300,
    trial: glance(scene, at),
    control: glance(usual, at),
  }));
  return outcomeOf(before, beats, anyOf([glance(usual, 0).signs, glance(earlier, 0).signs]));
}

const times = (count, scene) => Array(count).fill(scene);

test('a title that fades out is replaced once it has gone', () => {
  const scenes = [...times(3, 'sky title fade~'), ...times(3, 'sky hero~')];
  expect(outcome('sky title', scenes)).toEqual({ kind: 'replacement', tookMs: 900 });
});

test('a jump passes', () => {
  const scenes = [...times(2, 'sky jumping~'), ...times(3, 'sky standing')];
  expect(outcome('sky standing', scenes).kind).toBe('passing');
});

test('a game that starts under its title is an addition', () => {
  expect(outcome('title', times(4, 'title ball~')).kind).toBe('addition');
});

test('a game that stops moving, or says so, is paused', () => {
  expect(outcome('sky ball~', times(4, 'sky ball veil')).kind).toBe('pause');
  expect(outcome('sky~ ball~', times(4, 'sky~ "Paused')).kind).toBe('pause');
});

test('going back to an earlier screen is no way on', () => {
  expect(outcome('sky credits', times(4, 'sky title'), 'sky title').kind).toBe('passing');
});
