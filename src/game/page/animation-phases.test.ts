import { expect, test } from 'vitest';
import { milestonesBetween } from './animation-phases.ts';

test.each([
  ['idle', 'before', ['run']],
  ['idle', 'active', ['run', 'start']],
  ['idle', 'after', ['run', 'start', 'end']],
  ['before', 'after', ['start', 'end']],
  ['active', 'active', []],
  ['active', 'before', ['end']],
  ['after', 'active', ['start']],
  ['active', 'idle', ['cancel']],
  ['after', 'idle', []],
] as const)('from %s to %s an animation passes %j', (from, to, passed) => {
  expect(milestonesBetween({ phase: from, iteration: 0 }, { phase: to, iteration: 0 })).toEqual(
    passed,
  );
});
