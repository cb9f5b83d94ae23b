import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatBytes } from './sizes.ts';
import { decodeChunks, decodeText } from './text.ts';

const encodings = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\uFEFF${text}`),
  'UTF-16 LE': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  'UTF-16 BE': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
  'UTF-16 LE without a mark': (text) => Buffer.from(text, 'utf16le'),
  'UTF-16 BE without a mark': (text) => Buffer.from(text, 'utf16le').swap16(),
};

test.each(Object.entries(encodings))('reads %s wherever the chunks are cut', (_, encode) => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), fc.integer({ min: 1, max: 9 }), (tail, size) => {
      const bytes = encode(`{ ${tail}`);
      const chunks = [];
      for (let at = 0; at < bytes.length; at += size) chunks.push(bytes.subarray(at, at + size));
      expect([...decodeChunks(chunks)].join('')).toBe(`{ ${tail}`);
    }),
    { seed: 1 },
  );
});

test('reads text longer than one piece', () => {
  const text = 'é€😀'.repeat(30_000);
  expect(decodeText(Buffer.from(text))).toBe(text);
});

test('reads what is not UTF-8 as Windows-1252', () => {
  expect(decodeText(Uint8Array.of(0x43, 0x99, 0x20, 0x80, 0x20, 0x63, 0xe9))).toBe('C™ € cé');
});

test('gives text for any bytes', () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => decodeText(bytes).length <= bytes.length),
    { seed: 1, numRuns: 500 },
  );
});

test('says sizes in decimal units', () => {
  expect([0, 999, 12_000, 1.5e9].map(formatBytes)).toEqual([
    '0 bytes',
    '999 bytes',
    '12 kB',
    '1.5 GB',
  ]);
});
