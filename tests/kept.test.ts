import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { MAX_KEPT_BYTES } from '../src/bridge/kept.ts';
import { FolderStorage } from '../src/main/settings/folder-storage.ts';
import { Kept } from '../src/renderer/platform/kept.ts';
import { notices } from '../src/renderer/ui/notices.ts';
import { scratchFolder } from './scratch.ts';

const SAMPLE = readFileSync('tests/formats/kept-v1.json', 'utf8');
const NOTES = {
  name: 'notes',
  label: 'your notes',
  version: 1,
  schema: z.object({ text: z.string() }),
};
const said = () => notices.value.map(({ text }) => text);

function storageWith(content?) {
  const folder = scratchFolder();
  const path = join(folder, 'notes.json');
  if (content !== undefined) writeFileSync(path, content);
  notices.value = [];
  const launch = (kind = {}) => new Kept({ ...NOTES, ...kind }, new FolderStorage(folder));
  return { folder, path, launch };
}

test('the next launch gets the last of many saves, or nothing once it is forgotten', async () => {
  const { launch, folder } = storageWith();
  const kept = launch();
  await Promise.all(['a', 'b', 'c'].map((text) => kept.save({ text })));
  expect(await launch().load()).toEqual({ text: 'c' });
  await kept.save(undefined);
  expect([await launch().load(), readdirSync(folder), said()]).toEqual([undefined, [], []]);
});

test.each([SAMPLE, `\uFEFF${SAMPLE}\r\n`, Buffer.from(`\uFEFF${SAMPLE}`, 'utf16le')])(
  'version 1 opens however it was saved: case %#',
  async (content) => expect(await storageWith(content).launch().load()).toEqual({ text: 'Café' }),
);

test('an older version is migrated', async () => {
  const migrations = { 1: ({ value }) => ({ value: [value.text] }) };
  const kept = storageWith(SAMPLE).launch({ version: 2, migrations, schema: z.array(z.string()) });
  expect(await kept.load()).toEqual(['Café']);
});

test.each(['', SAMPLE.slice(0, 50), SAMPLE.replace('"Café"', '7')])(
  'the damaged file %j is set aside, even by a save that comes first',
  async (damaged) => {
    const { launch, folder } = storageWith(damaged);
    await launch().save({ text: 'new' });
    const aside = join(
      folder,
      readdirSync(folder).find((name) => name.includes('damaged')),
    );
    expect(readFileSync(aside, 'utf8')).toBe(damaged);
    expect(said()).toEqual([expect.stringContaining(aside)]);
    expect(await launch().load()).toEqual({ text: 'new' });
  },
);

test('a newer version is never overwritten', async () => {
  const newer = SAMPLE.replace('"version":1', '"version":2');
  const { launch, path } = storageWith(newer);
  await launch().save({ text: 'new' });
  expect(readFileSync(path, 'utf8')).toBe(newer);
  expect(said()).toEqual([expect.stringContaining('Update LoopLab')]);
});

test('too much is refused with the limit, and what was kept stays', async () => {
  const { launch, path } = storageWith(SAMPLE);
  await launch().save({ text: 'x'.repeat(MAX_KEPT_BYTES) });
  expect(said()).toEqual([expect.stringMatching(/your notes.*the limit is 100 MB/)]);
  expect(readFileSync(path, 'utf8')).toBe(SAMPLE);
});

test('a failed write is reported, and the next one is tried', async () => {
  const { launch, path } = storageWith();
  const kept = launch();
  await kept.load();
  mkdirSync(join(path, 'in the way'), { recursive: true });
  await kept.save({ text: 'lost' });
  expect(said()).toEqual([expect.stringContaining(path)]);
  rmSync(path, { recursive: true });
  await kept.save({ text: 'kept' });
  expect(await launch().load()).toEqual({ text: 'kept' });
});

test('a signal is restored, and then followed', async () => {
  const { launch } = storageWith(SAMPLE);
  const notes = signal({ text: '' });
  await launch().follow(
    (saved) => (notes.value = saved),
    () => notes.value,
  );
  expect(notes.value.text).toBe('Café');
  notes.value = { text: 'Tea' };
  await expect.poll(() => launch().load(), { timeout: 60_000 }).toEqual({ text: 'Tea' });
});
