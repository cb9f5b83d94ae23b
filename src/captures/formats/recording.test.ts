import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FRAMES_MS, framesOf, read } from '../fixtures/samples.ts';
import { writeRecording } from './recording.ts';

const saved = readFileSync(
  new URL('../../../tests/formats/recording-v1.csv', import.meta.url),
  'utf8',
);

test('a saved recording of version 1 opens', () => {
  const capture = read(saved);
  expect(capture).toMatchObject({ format: 'looplab', notReplayable: null, skipped: [] });
  expect(framesOf(capture)).toEqual(FRAMES_MS);
});

test('a new recording is written as version 1', () => {
  expect(writeRecording(FRAMES_MS, { model: 'semi-fixed', display: '60 Hz' })).toBe(saved);
});

test('notes cannot add frames or spreadsheet cells', () => {
  const text = writeRecording([16], { scene: 'a\n99\r,=1+1;\t"' });
  expect(text.split('\n')[1]).toBe('# scene: a 99 =1+1 ');
  expect(framesOf(read(text))).toEqual([16]);
});

test('a newer version is refused, whatever its columns', () => {
  const newer = saved.replace('version 1', 'version 2').replace('frame_time_ms', 'frame_us');
  expect(() => read(newer)).toThrow(/line 1: .* version 1, not "2". Update LoopLab/);
});
