import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../../../tests/scratch.ts';
import { looplab } from '../../../tests/support/cli.ts';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const CAPTURE = path('../../captures/fixtures/presentmon-2.5.csv');
const MACHINE = path('../../../tests/formats/machine-v1.json');
const EXPERIMENT = path('../../../tests/formats/experiment-v1.json');

describe('simulate', () => {
  test('prints the promised figures as JSON', async () => {
    const run = await looplab(
      'simulate --model semi-fixed --machine high-end --seconds 10 --max-fps 30 --json',
    );
    expect(run.status).toBe(0);
    expect(run.json()).toMatchObject({
      kind: 'simulated',
      fps: expect.closeTo(30, 1),
      ticks: expect.closeTo(600, -1),
      gameSpeed: 1,
      stateHash: expect.stringMatching(/^[0-9a-f]{8}$/),
    });
  });

  test('explains a fault, and gives the code', async () => {
    const { out } = await looplab('simulate --model textbook-fixed --machine low-end --code');
    expect(out).toMatch(/Speed follows the machine.*\n {2}Fix: Use semi-fixed/);
    expect(out).toContain("pacer: 'textbook'");
  });

  test('takes a machine file, or a capture', async () => {
    const own = await looplab('simulate --model variable --json --machine', MACHINE);
    expect(own.json().machineName).toBe('Café laptop');
    const replay = await looplab('simulate --model variable --json --machine', CAPTURE);
    expect(replay.json()).toMatchObject({ frames: 12, maxMs: 50.125, busyShare: null });
    expect(replay.err).toMatch(/^Replaying game\.exe[^\n]*\n$/);
    const longer = await looplab('simulate --model variable --seconds 5 --machine', CAPTURE);
    expect(longer.err).toContain('played more than once');
    const shorter = await looplab('simulate --model variable --seconds 0.1 --machine', CAPTURE);
    expect(shorter.err).toContain('only its first 0.1 s are in the figures');
  });

  test('puts your costs in place of the machine’s, or scales them', async () => {
    const base = 'simulate --model variable --machine low-end --json --update-ms 0 --render-ms 10';
    const unscaled = await looplab(base);
    expect(unscaled.json().fps).toBeGreaterThan(59);
    expect(unscaled.err).toContain('the same on every machine');
    expect((await looplab(`${base} --measured-on office`)).json().medianMs).toBeCloseTo(46.2, -0.5);
  });

  test.each([
    ['fixed --machine high-end --min-speed 1 --max-speed 1 --min-fps 60 --repeatable', 0, /^$/],
    ['fixed --machine low-end --min-speed 0.95', 1, /--min-speed 0.95 failed: gameSpeed is 0.4/],
    ['naive --machine high-end --max-speed 1.05', 1, /gameSpeed is 4/],
    ['variable --machine office --repeatable', 1, /differs at tick 1/],
    ['naive --machine office --input-rate 0 --max-latency 50', 3, /cannot be judged/],
    ['turbo --machine office', 2, /Choose from naive, fixed/],
    ['naive --machine potato', 2, /The presets are low-end/],
    ['naive --machine missing.json', 2, /missing\.json: there is no such file/],
    ['naive --machine office --scene moon', 2, /range, jumper/],
    ['naive --machine office --ticks 1.5', 2, /whole number from 1 to 2000000/],
    ['naive --machine office --seconds 1e9', 2, /from 0.1 to 21600/],
    ['naive --machine office --seconds 1 --ticks 5', 2, /not both/],
    ['naive --machine office --max-fps abc', 2, /--max-fps/],
    ['naive --machine office --bodies 50', 2, /no use for --bodies/],
    ['event --machine office --input-rate 0 --ticks 5', 2, /only when a key is pressed/],
  ])('--model %s exits with %i', async (words, status, message) => {
    const run = await looplab(`simulate --model ${words}`);
    expect(run.err).toMatch(message);
    expect(run.status).toBe(status);
  });

  test('refuses a sampled log, and says how to record a better one', async () => {
    const run = await looplab(
      'simulate --model naive --machine',
      path('../../captures/fixtures/afterburner.hml'),
    );
    expect(run).toMatchObject({ status: 2, err: expect.stringContaining('cannot be replayed') });
  });
});

describe('compare', () => {
  test('gives a row for each model and machine, with one state for constant steps', async () => {
    const rows = (await looplab('compare --ticks 120 --json')).json();
    expect(new Set(rows.map(({ model, machine }) => `${model} ${machine}`)).size).toBe(72);
    const constant = rows.filter(({ model }) => model !== 'variable' && model !== 'event');
    expect(new Set(constant.map(({ stateHash }) => stateHash)).size).toBe(1);
  });

  test('prints a table, the best loop and the fixes', async () => {
    const { out } = await looplab('compare --machine low-end');
    expect(out).toMatch(/semi-fixed\W+1\.00/);
    expect(out).toContain('Best here: semi-fixed');
    expect(out).toContain('Tunnelling: Use semi-fixed');
  });

  test('runs a saved experiment, with flags put over it', async () => {
    const rows = (await looplab('compare --json --max-fps 10', EXPERIMENT)).json();
    expect(rows.map(({ machine }) => machine)).toEqual(['low-end', 'mine', 'recorded']);
    expect(rows[0].options).toEqual({ tickRate: 50, maxFps: 10, blend: 'none' });
    const moved = (await looplab('compare --json --machine tv', EXPERIMENT)).json();
    expect(moved.map(({ machine }) => machine)).toEqual(['tv', 'tv', 'tv']);
  });

  test('tells apart two machines of one name', async () => {
    const files = [MACHINE, '--machine', MACHINE.replace('v1.json', 'v2.json')];
    const rows = (await looplab('compare --json --model naive --machine', ...files)).json();
    expect(rows.map(({ machineName }) => machineName)).toEqual(['Café laptop', 'Café laptop (2)']);
  });

  test('writes a CSV file, a report and a trace', async () => {
    const [csv, report, trace] = ['a.csv', 'a.html', 'a.json'].map((name) =>
      join(scratchFolder(), name),
    );
    await looplab(
      'compare --machine tv --seconds 1 --csv',
      csv,
      '--report',
      report,
      '--trace',
      trace,
    );
    expect(readFileSync(csv, 'utf8').trim().split('\n')).toHaveLength(7);
    expect(readFileSync(report, 'utf8')).toContain('async on 59.94 Hz TV');
    expect(JSON.parse(readFileSync(trace, 'utf8')).traceEvents.at(-1).pid).toBe(6);
  });
});
