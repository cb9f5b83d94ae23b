import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { scratchFolder } from '../../../tests/scratch.ts';
import { readSection, section } from '../../bridge/settings.ts';
import { formatSettings, parseSettings } from '../../bridge/settings-format.ts';
import { recent } from '../files/recent.ts';
import { windowPlace } from '../window-place.ts';
import { SettingsStore } from './store.ts';

const SAMPLE = readFileSync('tests/formats/settings-v1.json', 'utf8');
const sound = section(
  'sound',
  z.object({ volume: z.number().max(11).default(5), muted: z.boolean().default(false) }),
);

function storeWith(content?: string | Uint8Array) {
  const folder = scratchFolder();
  const path = join(folder, 'settings.json');
  if (content !== undefined) writeFileSync(path, content);
  const store = new SettingsStore(path);
  const problems: string[] = [];
  store.onProblem((problem) => problems.push(problem));
  return { store, folder, path, problems };
}

describe('the settings store', () => {
  it('starts from the defaults, without a word or a file', async () => {
    const { store, folder, problems } = storeWith();
    expect(store.get(sound)).toEqual({ volume: 5, muted: false });
    await store.flushed();
    expect([problems, readdirSync(folder)]).toEqual([[], []]);
  });

  it('gives the next run the last of many changes', async () => {
    const { store, path } = storeWith();
    for (let volume = 0; volume <= 11; volume++) {
      store.set(sound, { volume, muted: true });
      if (volume % 4 === 0) await Promise.resolve();
    }
    await store.flushed();
    expect(new SettingsStore(path).get(sound)).toEqual({ volume: 11, muted: true });
  });

  it.each([
    ['as it was saved', SAMPLE],
    ['with a byte order mark and CRLF', `\uFEFF${SAMPLE.replaceAll('\n', '\r\n')}`],
    ['as UTF-16', Buffer.from(`\uFEFF${SAMPLE}`, 'utf16le')],
  ])('opens a version 1 file %s', (_, content) => {
    const { store, problems } = storeWith(content);
    expect(store.get(windowPlace).bounds).toEqual({ x: 120, y: 90, width: 1360, height: 820 });
    expect(store.get(recent).paths).toEqual(['/games/captures/boss-fight.csv']);
    expect(problems).toEqual([]);
  });

  it('keeps the sections that it does not know', async () => {
    const { store, path } = storeWith(SAMPLE);
    store.set(sound, sound.defaults);
    await store.flushed();
    expect(JSON.parse(readFileSync(path, 'utf8'))).toMatchObject(JSON.parse(SAMPLE));
  });

  it('tells a watcher of changes to its section only, whoever made them', async () => {
    const { store } = storeWith();
    const volumes: number[] = [];
    store.watch(sound, ({ volume }) => volumes.push(volume));
    store.set(sound, { volume: 1, muted: false });
    store.set(recent, { paths: [] });
    store.change({ name: 'sound', value: { volume: 2 } }, 'page');
    expect(volumes).toEqual([1, 2]);
    await store.flushed();
  });

  it('resets only the value that is not valid, and says so once', () => {
    const { store, problems } = storeWith(formatSettings({ sound: { volume: 12, muted: true } }));
    store.get(sound);
    expect(store.get(sound)).toEqual({ volume: 5, muted: true });
    expect(problems).toEqual([expect.stringContaining('sound.volume')]);
  });

  it.each(['', SAMPLE.slice(0, 60), '[]', '{"version":1}', '\0\0\0\0'])(
    'sets aside the damaged file %j, and saves again',
    async (damaged) => {
      const { store, folder, path, problems } = storeWith(damaged);
      const [aside = ''] = readdirSync(folder);
      store.set(sound, { volume: 7, muted: false });
      await store.flushed();
      expect(problems).toEqual([expect.stringContaining(join(folder, aside))]);
      expect(readFileSync(join(folder, aside), 'utf8')).toBe(damaged);
      expect(new SettingsStore(path).get(sound).volume).toBe(7);
    },
  );

  it('never overwrites a file from a newer version', async () => {
    const newer = '{"version":2,"profiles":[]}';
    const { store, path, problems } = storeWith(newer);
    store.set(sound, { volume: 7, muted: false });
    await store.flushed();
    expect(store.get(sound).volume).toBe(7);
    expect(readFileSync(path, 'utf8')).toBe(newer);
    expect(problems).toEqual([expect.stringContaining('newer LoopLab')]);
  });

  it('reports a run of failed writes once, and saves when it can again', async () => {
    const { store, path, problems } = storeWith();
    mkdirSync(join(path, 'in the way'), { recursive: true });
    for (const volume of [1, 2]) {
      store.set(sound, { volume, muted: false });
      await store.flushed();
    }
    expect(problems).toEqual([expect.stringContaining('Could not save your settings')]);

    rmSync(path, { recursive: true });
    store.set(recent, { paths: [] });
    await store.flushed();
    expect(new SettingsStore(path).get(sound).volume).toBe(2);
  });
});

describe('fuzzed settings', () => {
  const seeded = { seed: 7, numRuns: 2000 };

  it('are called sound only if they hold the sections that come out', () => {
    const edit = fc.tuple(fc.nat(SAMPLE.length), fc.nat(8), fc.string({ maxLength: 3 }));
    const property = fc.property(edit, ([at, cut, inserted]) => {
      const text = SAMPLE.slice(0, at) + inserted + SAMPLE.slice(at + cut);
      const parsed = parseSettings(text);
      if (parsed.state === 'sound') expect(parsed.sections).toEqual(JSON.parse(text).sections);
      if (parsed.state === 'newer') expect(JSON.parse(text).version).toBeGreaterThan(1);
    });
    fc.assert(property, seeded);
  });

  it('always give a valid section', () => {
    const saved = fc.oneof(
      fc.jsonValue(),
      fc.record({ volume: fc.jsonValue(), muted: fc.jsonValue() }),
    );
    const property = fc.property(saved, (value) => {
      const read = readSection(sound, value, () => {});
      expect(sound.schema.parse(read)).toEqual(read);
    });
    fc.assert(property, seeded);
  });
});
