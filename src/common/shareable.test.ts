import { expect, test } from 'vitest';
import { shareable } from './shareable.ts';

test.each([
  ['/home/kim/game/dist', '/home/kim/game', 'dist'],
  ['/home/kim/game', '/home/kim/game/www', '..'],
  ['/home/kim/game/dist', '/srv', '…/dist'],
  ['/home/kim/game/dist', '/', '…/dist'],
  ['../../home/kim/dist', '/srv/ci', '…/dist'],
  ['C:\\Users\\kim\\game\\dist', 'C:\\Users\\kim', 'game/dist'],
  ['C:\\Users\\kim\\game\\dist', undefined, '…/dist'],
  ['../dist', '/srv', '../dist'],
  ['http://localhost:5173/a/', '/srv', 'http://localhost:5173/a/'],
])('%s, seen from %s, is %s', (game, base, expected) => {
  expect(shareable([{ game }], base)).toEqual([{ game: expected }]);
});

test('shortens a path in a sentence and in a key, and leaves code alone', () => {
  const place = '/@fs/home/kim/lib/src/a.ts:3:1';
  const result = {
    neededRoot: '/my games',
    summary: 'Check it again with --root /my games',
    code: 'fetch("/my games/a.png")',
    places: { [place]: { url: place } },
  };
  expect(shareable(result, '/my games/www')).toEqual({
    ...result,
    neededRoot: '..',
    summary: 'Check it again with --root ..',
    places: { '/@fs/…/src/a.ts:3:1': { url: '/@fs/…/src/a.ts:3:1' } },
  });
});
