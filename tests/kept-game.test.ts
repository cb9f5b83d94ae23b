import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Kept } from '../src/renderer/platform/kept.ts';
import { keptOutcome } from '../src/renderer/your-game/outcome.ts';
import { KEPT_PLAY, KEPT_SETUP } from '../src/renderer/your-game/setup/format.ts';

test.each([
  ['game', KEPT_SETUP],
  ['play', KEPT_PLAY],
  ['battery', keptOutcome('battery', 'Battery')],
])('version 1 of the kept %s opens whole', async (name, kind) => {
  const bytes = readFileSync(`tests/formats/kept-${name}-v1.json`);
  const kept = new Kept(kind, { read: async () => bytes });
  expect(await kept.load()).toEqual(JSON.parse(bytes.toString()).value);
});
