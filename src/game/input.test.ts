import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../common/input-error.ts';
import {
  describeInput,
  inputScriptSchema,
  NO_INPUT,
  parseAction,
  parseActions,
  parseClick,
  parsePress,
  readInputFile,
  withEvents,
  writeInputFile,
} from './input.ts';

const sample = readFileSync('tests/formats/input-v1.json', 'utf8');
const sample2 = readFileSync('tests/formats/input-v2.json', 'utf8');
const scriptOf = (text) => withEvents(NO_INPUT, parseActions(text));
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

const ACTIONS_OF_SAMPLE_2 = [
  'right:640,360@0.5s',
  'wheel:0,120@0.7s',
  'look:-40,5@0.8s',
  'touch2:100,600..200,600@1s',
  'pad:LeftX=-0.5@1.5s-2.5s',
  'Space@2s',
];

test('reads the same from a version 2 file as from the actions that it is shown as', () => {
  expect(describeInput(read(sample2))).toEqual(ACTIONS_OF_SAMPLE_2);
  expect(scriptOf(ACTIONS_OF_SAMPLE_2.join('\n'))).toEqual(read(sample2));
});

test.each([
  ['W@1s 10,20..50,20@2s-3s move:5,5@4s', 1],
  ...ACTIONS_OF_SAMPLE_2.slice(0, -1).map((action) => [action, 2]),
])('writes %s as version %i', (actions, version) => {
  const text = writeInputFile(scriptOf(actions));
  expect(JSON.parse(text).version).toBe(version);
  expect(read(text)).toEqual(scriptOf(actions));
});

test('spreads a turn over its time without losing a pixel', () => {
  expect(parseAction('look:10,-1@1s-1.25s').map(({ atMs, dx }) => [atMs, dx])).toEqual([
    [1100, 3],
    [1200, 4],
    [1250, 3],
  ]);
});

test.each([
  ['stick:A@1s', '"stick:" is not a kind of input'],
  ['wheel2:0,1@1s', '"wheel2:" is not a kind of input'],
  ['wheel:120@1s', '"120" is not a distance'],
  ['touch:left@1s', '"left" is not a place'],
  ['touch11:1,1@1s', 'Fingers go from 1 to 10'],
  ['pad5:A@1s', 'Gamepads go from 1 to 4'],
  ['pad:Cross@1s', '"Cross" is not on a gamepad'],
  ['pad:A=-1@1s', 'A goes from 0 to 1'],
])('explains what is wrong with the action %s', (text, message) => {
  expect(() => parseAction(text)).toThrow(message);
});

test('shows any run of actions as actions that give the same script', () => {
  const whats = fc.constantFrom(
    ...['W', 'Digit1', 'Comma', 'ArrowLeft', '10,20', 'middle:10,20..90,20', 'move:5,5..9,9'],
    ...['touch:1,2', 'touch3:1,2..30,40', 'wheel:0,-300', 'look:7,7', 'pad2:RT=0.5', 'pad:A'],
  );
  const actions = fc.array(fc.tuple(whats, fc.integer({ min: 1, max: 999 })), { maxLength: 8 });
  const holds = (list) => {
    const typed = list.map(([what, forMs], at) => `${what}@${at}s-${at * 1000 + forMs}ms`);
    const script = scriptOf(typed.join(' '));
    expect(scriptOf(describeInput(script).join(' '))).toEqual(script);
  };
  fc.assert(fc.property(actions, holds), { seed: 1, numRuns: 200 });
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
    [read, fc.oneof(spliced(sample), spliced(sample2), fc.json())],
    ...['touch2:10,20..30,40@1s-2s', 'pad2:LeftX=-0.5@1s', 'look:-20,5@1s-2s'].map((action) => [
      (text) => ({ events: parseAction(text) }),
      spliced(action),
    ]),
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
