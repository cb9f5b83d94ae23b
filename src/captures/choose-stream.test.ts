import { expect, test } from 'vitest';
import { read, sample } from './fixtures/samples.ts';
import { assertReplayable, chooseStream } from './index.ts';

const desktop = read(sample('presentmon-2.5.csv'));

test('the default is the game, though the compositor has more frames', () => {
  expect(desktop.streams.map((stream) => [stream.process, stream.frameTimesMs.length])).toEqual([
    ['game.exe', 12],
    ['chat.exe', 2],
    ['dwm.exe', 15],
  ]);
  expect(chooseStream(desktop).label).toBe('game.exe (process 4120, swap chain 0x1F0)');
});

test('a compositor is chosen only by name or number, even when it is alone', () => {
  const alone = read('Application,MsBetweenPresents\nDWM.exe,16.7\n');
  expect(() => chooseStream(alone)).toThrow('only the desktop compositor');
  expect(chooseStream(alone, { process: 'dwm' }).compositor).toBe(true);
  expect(chooseStream(alone, { stream: 1 }).compositor).toBe(true);
});

test("a stream's number is its place in the file, so run 1 is stream 1", () => {
  expect(chooseStream(read(sample('capframex.json')), { stream: 1 }).label).toBe(
    'game.exe (run 1)',
  );
});

test('a wrong choice says what there is', () => {
  expect(() => chooseStream(desktop, { process: 'gmae' })).toThrow(
    'It holds "game.exe", "chat.exe", "dwm.exe".',
  );
  expect(() => chooseStream(desktop, { stream: 9 })).toThrow('no stream 9. The last is 3.');
  expect(() => chooseStream(desktop, { process: 'game', stream: 1 })).toThrow('another process');
});

test('a sampled log is refused for replay, with how to record one that works', () => {
  expect(() => assertReplayable(desktop)).not.toThrow();
  expect(() => assertReplayable(read(sample('mangohud-0.6-sampled.csv')))).toThrow(
    /run.csv cannot be replayed.*log_interval=0/,
  );
});
