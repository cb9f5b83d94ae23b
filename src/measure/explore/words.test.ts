import { expect, test } from 'vitest';
import { invitesPlay, isHarmful, keysNamed } from './words.ts';

test.each([
  'PLAY',
  'New Game',
  'btnStart',
  'start_button.png',
  'Go!',
  '1 Player',
  'ゲームスタート',
])('%s is a start button', (label) => expect(invitesPlay(label)).toBe(true));

test.each(['How to play', 'Restart', 'Display', 'Hold to go higher', 'Play music'])(
  '%s is no start button',
  (label) => expect(invitesPlay(label)).toBe(false),
);

test('knows what leaves, pauses, mutes or quits', () => {
  const labels = ['Quit', 'muteButton', 'Pause', 'Share on Twitter', 'Adventure', 'background.png'];
  expect(labels.filter(isHarmful)).toEqual(labels.slice(0, 4));
});

test('reads the keys that a game names, but for those that pause', () => {
  const texts = ['Press [G] to begin, press H to pause', "Press a key. V fire · B bomb · It's on"];
  expect(keysNamed(texts)).toEqual({ asked: ['KeyG'], listed: ['KeyG', 'KeyV', 'KeyB'] });
});
