import { expect, test } from 'vitest';
import { steadyDisplay } from '../display.ts';
import { Clock } from './clock.ts';
import { MediaPlayer } from './media-player.ts';

/** Two seconds of sound, playing. */
function playing(settings = {}) {
  const clock = new Clock(steadyDisplay(60));
  const medium = Object.assign(new EventTarget(), { duration: 2, playbackRate: 1, ...settings });
  const player = new MediaPlayer(medium, clock);
  const endsMs = [];
  medium.addEventListener('ended', () => endsMs.push(clock.nowMs));
  const runUntil = (untilMs) => {
    for (let turn = clock.nextTurn(untilMs); turn; turn = clock.nextTurn(untilMs)) {
      for (const task of turn.tasks) task();
    }
  };
  const play = () => {
    player.play();
    player.begin();
  };
  play();
  return { medium, player, endsMs, runUntil, play };
}

test('a pause, a seek and a new rate each move the end', () => {
  const { medium, player, endsMs, runUntil, play } = playing();
  runUntil(500);
  player.pause();
  runUntil(3000);
  expect(player.seconds).toBe(0.5);
  play();
  player.seek(1);
  runUntil(3500);
  medium.playbackRate = 2;
  player.retime();
  runUntil(9000);
  expect([endsMs, player.seconds, player.isPaused]).toEqual([[3750], 2, true]);
});

test('playing what has ended starts it again', () => {
  const { endsMs, runUntil, play } = playing();
  runUntil(2500);
  play();
  runUntil(9000);
  expect(endsMs).toEqual([2000, 4500]);
});

test('a loop goes round, and ends once it is turned off', () => {
  const { medium, player, endsMs, runUntil } = playing({ loop: true });
  runUntil(4500);
  expect(player.seconds).toBe(0.5);
  medium.loop = false;
  runUntil(9000);
  expect(endsMs).toEqual([6000]);
});
