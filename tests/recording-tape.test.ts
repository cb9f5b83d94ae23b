import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { readCapture } from '../src/captures/index.ts';
import { FolderShelf } from '../src/main/settings/folder-shelf.ts';
import { Tape } from '../src/renderer/live/recording/tape.ts';
import { REEL_FRAMES, TapeKeeper } from '../src/renderer/live/recording/tape-keeper.ts';
import { scratchFolder } from './scratch.ts';

function record(tape, frames, model, ms = 16) {
  for (let frame = 0; frame < frames; frame++) tape.add(ms, { scene: 'jumper', model });
  return tape;
}
const notesOf = (tape) => tape.write().match(/^# (?!LoopLab).*/gm);

test('a recording of one set-up is labelled with it', () => {
  expect(notesOf(record(new Tape(), 3, 'fixed'))).toEqual(['# scene: jumper', '# model: fixed']);
});

test('one that spans a change names both, and the frames of each', () => {
  expect(notesOf(record(record(new Tape(), 3, 'fixed'), 2, 'event'))).toEqual([
    '# scene: jumper',
    '# model: fixed / event',
    '# frames 1 to 3: model fixed',
    '# frames 4 to 5: model event',
  ]);
});

test('one with hundreds of changes says that it lists only some, and still opens', async () => {
  const tape = new Tape();
  for (let part = 0; part < 300; part++) record(tape, 1, part % 2 ? 'fixed' : 'naive');
  expect(notesOf(tape).at(-1)).toBe('# later changes that are not listed: 280');
  const capture = await readCapture('mine.csv', Buffer.from(tape.write()));
  expect(capture.streams[0].frameTimesMs).toHaveLength(300);
});

test('a growing tape comes back whole, and no frame is written twice once its reel is full', async () => {
  const shelf = new FolderShelf(scratchFolder());
  const write = vi.spyOn(shelf, 'write');
  const [keeper, tape] = [new TapeKeeper('recording', shelf), new Tape()];
  for (const [index, model] of ['fixed', 'event', 'naive'].entries()) {
    await keeper.save(record(tape, 0.75 * REEL_FRAMES, model, 10 + index));
  }
  expect(await new TapeKeeper('recording', shelf).load()).toEqual(tape);
  const reels = write.mock.calls.map(([name]) => name).filter((name) => name !== 'recording');
  expect(reels).toEqual(['recording-0', 'recording-1']);
});

test('a tape that was reopened and then replaced or discarded leaves nothing behind', async () => {
  const folder = scratchFolder();
  const shelf = new FolderShelf(folder);
  await new TapeKeeper('recording', shelf).save(record(new Tape(), 2.5 * REEL_FRAMES, 'fixed'));
  const keeper = new TapeKeeper('recording', shelf);
  await keeper.load();
  await keeper.save(record(new Tape(), 5, 'naive'));
  expect((await new TapeKeeper('recording', shelf).load())?.frameTimesMs).toHaveLength(5);
  await keeper.save(undefined);
  expect(readdirSync(folder)).toEqual([]);
});

test('version 1 opens', async () => {
  const folder = scratchFolder();
  writeFileSync(
    join(folder, 'recording.json'),
    readFileSync('tests/formats/kept-recording-v1.json'),
  );
  const tape = await new TapeKeeper('recording', new FolderShelf(folder)).load();
  expect(tape?.frameTimesMs).toEqual([16.5, 17, 33.4]);
  expect(notesOf(tape)).toContain('# frames 3 to 3: model event');
});
