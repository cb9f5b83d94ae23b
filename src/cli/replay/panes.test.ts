import { expect, test } from 'vitest';
import { looplab, workIn } from '../../../tests/support/cli.ts';
import { MACHINES } from '../../lab/machines/index.ts';
import { titleOf } from '../../replay/pane.ts';
import { type PaneFlags, panesOf } from './panes.ts';

const titles = (flags: Partial<PaneFlags>) =>
  panesOf({ rates: [], pcs: [], caps: [], ...flags }).map(titleOf);

test.each([
  [{}, ['60 Hz', '144 Hz']],
  [{ rates: [60] }, ['60 Hz', '144 Hz']],
  [{ rates: [30, 30] }, ['60 Hz', '30 Hz']],
  [{ rates: [240, 75] }, ['240 Hz', '75 Hz']],
  [{ caps: [30] }, ['60 Hz', '60 Hz, 30 FPS cap']],
  [{ rates: [240], isFixed: true }, ['60 Hz', '240 Hz', '240 Hz, fixed']],
  [{ pcs: MACHINES.slice(0, 1) }, ['60 Hz', MACHINES[0]?.name]],
])('%j gives the panes %j', (flags, expected) => {
  expect(titles(flags)).toEqual(expected);
});

test.each([
  ['--out clip.mp4', 'must end in .gif or .webm'],
  ['--rate 30 --rate 60 --rate 75 --rate 120 --cap 30 --out a.gif', '5 panes'],
  ['--rate 0 --out a.gif', 'from 5 to 500'],
  ['--out ship.gif', 'ship.gif'],
])('refuses %s before it starts a browser', async (words, reason) => {
  workIn({ 'index.html': '<canvas></canvas>', 'ship.gif': 'GIF89a' });
  const { status, err } = await looplab(`replay index.html ${words}`);
  expect([status, err]).toEqual([2, expect.stringContaining(reason)]);
});
