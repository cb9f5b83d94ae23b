import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { judgeProject } from '../src/check/project/verdict.ts';
import { checkReport } from '../src/check/report/index.ts';
import { resultFromVersion1 } from '../src/check/result-v1.ts';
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

test('version 1 of a kept check opens with its lines and findings, and can be shown', async () => {
  const bytes = readFileSync('tests/formats/kept-timing-v1.json');
  const kind = keptOutcome('timing', 'Timing', (checked) => checked.map(resultFromVersion1));
  const { result } = await new Kept(kind, { read: async () => bytes }).load();
  const [{ lines, findings, verdict }] = JSON.parse(bytes.toString()).value.result;
  expect(result).toMatchObject([{ lines, findings, verdict }]);
  expect(checkReport(judgeProject(result))).toContain(lines[0].summary);
});
