import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { readCapture } from '../src/captures/index.ts';
import { FolderStorage } from '../src/main/settings/folder-storage.ts';
import { FrameLog } from '../src/renderer/live/recording/frame-log.ts';
import { CHUNK_FRAMES, FrameLogStore } from '../src/renderer/live/recording/frame-log-store.ts';
import { scratchFolder } from './scratch.ts';

function record(log, frames, model, ms = 16) {
  for (let frame = 0; frame < frames; frame++) log.add(ms, { scene: 'jumper', model });
  return log;
}
const notesOf = (log) => log.write().match(/^# (?!LoopLab).*/gm);

test('a recording of one set-up is labelled with it', () => {
  expect(notesOf(record(new FrameLog(), 3, 'fixed'))).toEqual([
    '# scene: jumper',
    '# model: fixed',
  ]);
});

test('one that spans a change names both, and the frames of each', () => {
  expect(notesOf(record(record(new FrameLog(), 3, 'fixed'), 2, 'event'))).toEqual([
    '# scene: jumper',
    '# model: fixed / event',
    '# frames 1 to 3: model fixed',
    '# frames 4 to 5: model event',
  ]);
});

test('one with hundreds of changes says that it lists only some, and still opens', async () => {
  const log = new FrameLog();
  for (let part = 0; part < 300; part++) record(log, 1, part % 2 ? 'fixed' : 'naive');
  expect(notesOf(log).at(-1)).toBe('# later changes that are not listed: 280');
  const capture = await readCapture('mine.csv', Buffer.from(log.write()));
  expect(capture.streams[0].frameTimesMs).toHaveLength(300);
});

test('a growing log comes back whole, and no frame is written twice once its chunk is full', async () => {
  const storage = new FolderStorage(scratchFolder());
  const write = vi.spyOn(storage, 'write');
  const [store, log] = [new FrameLogStore('recording', storage), new FrameLog()];
  for (const [index, model] of ['fixed', 'event', 'naive'].entries()) {
    await store.save(record(log, 0.75 * CHUNK_FRAMES, model, 10 + index));
  }
  expect(await new FrameLogStore('recording', storage).load()).toEqual(log);
  const chunks = write.mock.calls.map(([name]) => name).filter((name) => name !== 'recording');
  expect(chunks).toEqual(['recording-0', 'recording-1']);
});

test('a log that was reopened and then replaced or discarded leaves nothing behind', async () => {
  const folder = scratchFolder();
  const storage = new FolderStorage(folder);
  await new FrameLogStore('recording', storage).save(
    record(new FrameLog(), 2.5 * CHUNK_FRAMES, 'fixed'),
  );
  const store = new FrameLogStore('recording', storage);
  await store.load();
  await store.save(record(new FrameLog(), 5, 'naive'));
  expect((await new FrameLogStore('recording', storage).load())?.frameTimesMs).toHaveLength(5);
  await store.save(undefined);
  expect(readdirSync(folder)).toEqual([]);
});

test('version 1 opens', async () => {
  const folder = scratchFolder();
  writeFileSync(
    join(folder, 'recording.json'),
    readFileSync('tests/formats/kept-recording-v1.json'),
  );
  const log = await new FrameLogStore('recording', new FolderStorage(folder)).load();
  expect(log?.frameTimesMs).toEqual([16.5, 17, 33.4]);
  expect(notesOf(log)).toContain('# frames 3 to 3: model event');
});
