import { expect, test } from 'vitest';
import { Playback } from './playback.ts';

function playbackOf(fromMs: number, toMs: number) {
  const playback = new Playback();
  playback.span.value = { fromMs, toMs };
  playback.restart();
  return playback;
}

test('plays at its rate, rests at the end, and then starts again', () => {
  const playback = playbackOf(2000, 4000);
  playback.rate.value = 0.25;
  playback.advance(1000);
  expect(playback.interval.value).toBe(135);
  playback.advance(60_000);
  expect([playback.interval.value, playback.isPlaying.value]).toEqual([240, false]);
  playback.toggle();
  expect([playback.interval.value, playback.isPlaying.value]).toEqual([120, true]);
});

test('each step pauses on the next picture, and none leaves the film', () => {
  const playback = playbackOf(0, 5000);
  playback.step(-1);
  for (let interval = 0; interval <= 300; interval++, playback.step(1)) {
    expect(playback.interval.value).toBe(interval);
  }
  expect([playback.interval.value, playback.isPlaying.value]).toEqual([300, false]);
});
