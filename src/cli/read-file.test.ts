import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { InputError } from '../common/input-error.ts';
import { readUserFile, readUserFileChunks } from './read-file.ts';

const folder = mkdtempSync(join(tmpdir(), 'looplab-'));
const file = join(folder, 'frames.csv');
const content = Buffer.from('0123456789'.repeat(20_000));
writeFileSync(file, content);
afterAll(() => rmSync(folder, { recursive: true }));

test('reads a file that is exactly at the limit', () => {
  expect(content.equals(readUserFile(file, content.length))).toBe(true);
});

test('refuses a file past the limit before reading any of it', () => {
  expect(() => readUserFileChunks(file, 100_000).next()).toThrow(
    new InputError(`${file}: the file is larger than the limit of 100 kB.`),
  );
});

test('names a missing file', () => {
  expect(() => readUserFile(`${file}x`, 1e6)).toThrow(`${file}x: there is no such file or folder.`);
});

test('says when the path is a folder', () => {
  expect(() => readUserFile(folder, 1e6)).toThrow('this is a folder, not a file');
});
