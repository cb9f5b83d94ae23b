import { zlibSync } from 'fflate';
import { PbfWriter } from 'pbf';
import { expect, test } from 'vitest';
import { framesOf, read } from '../../../fixtures/samples.ts';

/** Writes a message from its fields by their numbers. A list is a repeated field. */
function encode(fields) {
  const writer = new PbfWriter();
  for (const [field, values] of Object.entries(fields)) {
    for (const value of [values].flat()) {
      if (typeof value === 'number') writer.writeVarintField(Number(field), value);
      else if (typeof value === 'string') writer.writeStringField(Number(field), value);
      else
        writer.writeBytesField(Number(field), value instanceof Uint8Array ? value : encode(value));
    }
  }
  return writer.finish();
}

/** As Chromium starts a thread's packets: a clock that counts microseconds since the last packet. */
const start = (nowUs) => ({
  6: {
    1: [
      { 1: 3, 2: nowUs * 1000 },
      { 1: 64, 2: nowUs, 3: 1, 4: 1000 },
    ],
  },
  12: { 2: { 1: 1, 2: 'FireAnimationFrame' }, 3: { 1: 1, 2: 'data' } },
  13: 1,
  59: { 58: 64 },
  60: { 4: { 1: 7, 2: 8 } },
});
/** A callback of 2 ms, with a slice inside it. */
const frame = (afterUs) => [
  { 8: afterUs, 11: { 9: 1, 10: 1, 4: { 1: 1, 11: { 10: 'frame', 6: 'A' } } } },
  { 8: 500, 11: { 9: 1, 23: 'Other' } },
  { 8: 500, 11: { 9: 2 } },
  { 8: 1000, 11: { 9: 2 } },
];
const PACKETS = [start(1e6), ...frame(0), ...frame(14_000), start(1_050_000), ...frame(0)];
const trace = (packets) => encode({ 1: packets.map((packet) => ({ 10: 4, ...packet })) });

test.each([
  ['plain', trace(PACKETS)],
  ['deflated', encode({ 1: { 50: zlibSync(trace(PACKETS)) } })],
  ['whose start a full buffer has lost', trace([...frame(5), ...PACKETS])],
])('reads a trace that is %s', (_name, bytes) => {
  const capture = read(bytes);
  expect([capture.format, ...framesOf(capture)]).toEqual(['chrome-trace', 16, 34]);
  expect([...capture.streams[0].cpuBusyMs]).toEqual([2, 2]);
});

test.each([
  [trace(PACKETS).subarray(0, -2), 'cut off or damaged'],
  [trace([...PACKETS, { ...start(9e6), 42: 1 }, ...frame(0)]), 'lost events'],
  [trace([start(1)]), 'the category devtools.timeline'],
  [trace([{ 133: 'a' }]), 'Zstandard'],
])('refuses with the cause: case %#', (bytes, cause) => {
  expect(() => read(bytes)).toThrow(cause);
});
