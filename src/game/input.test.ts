import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../common/input-error.ts';
import {
  inputScriptSchema,
  parseClick,
  parsePress,
  readInputFile,
  writeInputFile,
} from './input.ts';

const sample = readFileSync('tests/formats/input-v1.json', 'utf8');
const read = (text, encoding = 'utf8') => readInputFile('in.json', Buffer.from(text, encoding));
const brief = (events) => events.map(({ atMs, type, key }) => `${atMs} ${type} ${key}`);

test.each([
  ['Space@1s', ['1000 keydown Space', '1100 keyup Space']],
  ['w@250ms', ['250 keydown KeyW', '350 keyup KeyW']],
  ['left@1-2.5s', ['1000 keydown ArrowLeft', '2500 keyup ArrowLeft']],
  ['-@100-300ms', ['100 keydown Minus', '300 keyup Minus']],
])('reads the press %s', (text, events) => {
  expect(brief(parsePress(text))).toEqual(events);
});

test.each([
  ['Space', 'should read like Space@1s'],
  ['Jump@1s', '"Jump" is not a key'],
  ['Space@2s-1s', 'must end after it starts'],
  ['Space@500', 'A time without a unit is in seconds'],
])('explains what is wrong with the press %s', (text, message) => {
  expect(() => parsePress(text)).toThrow(message);
});

test('moves the pointer to a click before it presses', () => {
  expect(parseClick('10, 20@1s')).toEqual([
    { atMs: 1000, type: 'pointermove', x: 10, y: 20 },
    { atMs: 1000, type: 'pointerdown', x: 10, y: 20 },
    { atMs: 1100, type: 'pointerup', x: 10, y: 20 },
  ]);
});

test('opens a version 1 file however it was saved, and writes what it reads', () => {
  const script = read(sample);
  expect(script.events.at(-1)).toEqual({ atMs: 2500, type: 'keyup', key: 'ArrowRight' });
  expect(read(`\uFEFF${sample.replaceAll('\n', '\r\n')}`, 'utf16le')).toEqual(script);
  expect(read(writeInputFile(script))).toEqual(script);
});

test('refuses a newer file, and names the event that is wrong', () => {
  expect(() => read('{"version": 3}')).toThrow('Update LoopLab to open it');
  expect(() => read(sample.replace('ArrowRight', 'Jump'))).toThrow(
    'events.3.key: this is not the name of a key',
  );
});

test('gives a sound script or a clear error for any text', () => {
  const spliced = (text) =>
    fc
      .tuple(fc.nat(text.length), fc.nat(8), fc.string({ maxLength: 4 }))
      .map(([at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut));
  const readers = [
    [read, fc.oneof(spliced(sample), fc.json())],
    [(text) => ({ events: parsePress(text) }), spliced('Space@1s-2.5s')],
    [(text) => ({ events: parseClick(text) }), spliced('640,360@1s-2.5s')],
  ];
  for (const [reader, texts] of readers) {
    const holds = (text) => {
      try {
        return inputScriptSchema.safeParse(reader(text)).success;
      } catch (error) {
        return error instanceof InputError;
      }
    };
    fc.assert(fc.property(texts, holds), { seed: 1, numRuns: 500 });
  }
});
