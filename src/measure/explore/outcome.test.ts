import { expect, test } from 'vitest';
import { Activity } from './activity.ts';
import { outcomeOf } from './outcome.ts';

/** Each word is a kind, and one that ends in `~` moves. */
function sample(scene) {
  const sums = new Map(
    scene
      .split(' ')
      .map((word) => [
        word.replace('~', '').replace('"', 'text ').replaceAll('_', ' '),
        new Map([1, 2].map((frame) => [frame, word.endsWith('~') ? frame : 1])),
      ]),
  );
  return { activity: new Activity([], sums.keys()), sums };
}

/** What came of a press, if the game shows `scenes` with it and goes on showing `usual` without. */
function outcome(usual, scenes, earlier = usual) {
  const idle = sample(usual);
  const intervals = scenes.map((scene) => ({ tried: sample(scene), idle }));
  return outcomeOf(idle.activity, intervals, idle.activity.plus(sample(earlier).activity));
}

const times = (count, scene) => Array(count).fill(scene);

test('a title that fades out is replaced once it has gone', () => {
  const scenes = [...times(3, 'sky title fade~'), ...times(3, 'sky hero~')];
  expect(outcome('sky title', scenes)).toEqual({ type: 'replacement', tookMs: 900 });
});

test('a jump leaves the screen the same', () => {
  const scenes = [...times(2, 'sky jumping~'), ...times(3, 'sky standing')];
  expect(outcome('sky standing', scenes).type).toBe('same');
});

test('a game that starts under its title is an addition', () => {
  expect(outcome('title', times(4, 'title ball~')).type).toBe('addition');
});

test('a batch of sprites that grows replaces nothing, but one of another texture does', () => {
  const after = (kind) => outcome('mesh_64,64_3', times(4, kind)).type;
  expect([after('mesh_64,64_4'), after('mesh_32,32_3')]).toEqual(['addition', 'replacement']);
});

test('a game that stops moving, or says so, is paused', () => {
  expect(outcome('sky ball~', times(4, 'sky ball veil')).type).toBe('pause');
  expect(outcome('sky~ ball~', times(4, 'sky~ "Paused')).type).toBe('pause');
});

test('going back to an earlier screen is no way on', () => {
  expect(outcome('sky credits', times(4, 'sky title'), 'sky title').type).toBe('same');
});
