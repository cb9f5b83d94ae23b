import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { chooseStream, readCapture } from '../src/captures/index.ts';
import { frameStatistics } from '../src/common/statistics.ts';
import { replay } from './support/replay.ts';

// Captures made by the real tools belong to other people, so they are kept outside the repository.
const folder = new URL('../../shared/captures/', import.meta.url);
const read = (name) => readFileSync(new URL(name, folder));

describe.skipIf(!existsSync(folder))('captures made by the real tools', () => {
  test('match the figures of an independent reader', () => {
    const files = Object.entries(JSON.parse(read('expected.json').toString()));
    expect(files).not.toHaveLength(0);

    for (const [name, { process, replayable, frames, ...figures }] of files) {
      const capture = readCapture(name, read(name));
      const stream = chooseStream(capture);
      const statistics = frameStatistics(stream.frameTimesMs);
      expect.soft(stream.process, name).toBe(process);
      expect.soft(capture.notReplayable === null, name).toBe(replayable);
      expect.soft(statistics.frames, name).toBe(frames);
      expect.soft(stream.warnings, name).toEqual([]);
      for (const [figure, value] of Object.entries(figures)) {
        expect.soft(statistics[figure], `${name} ${figure}`).toBeCloseTo(value, 5);
      }
    }
  });

  test('never make the display-locked clock drift or run backwards', () => {
    for (const name of Object.keys(JSON.parse(read('expected.json').toString()))) {
      for (const { frameTimesMs } of readCapture(name, read(name)).streams) {
        const { backwards, worstLagRefreshes } = replay(frameTimesMs);
        expect.soft(backwards, name).toBe(0);
        expect.soft(worstLagRefreshes, name).toBeLessThan(1);
      }
    }
  });
});
