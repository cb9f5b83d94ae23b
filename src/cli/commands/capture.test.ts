import { fileURLToPath } from 'node:url';
import { afterEach, expect, test, vi } from 'vitest';
import { looplab, workIn } from '../../../tests/support/cli.ts';
import { runCli } from '../program.ts';

async function capture(name, ...options) {
  const [log, error] = ['log', 'error'].map((method) =>
    vi
      .spyOn(console, method)
      .mockReset()
      .mockImplementation(() => {}),
  );
  vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const file = fileURLToPath(new URL(`../../captures/fixtures/${name}`, import.meta.url));
  await runCli(['capture', file, ...options]);
  return {
    out: log.mock.calls.join('\n'),
    err: error.mock.calls.join('\n'),
    status: process.exitCode,
  };
}

afterEach(() => {
  vi.restoreAllMocks();
  process.exitCode = undefined;
});

test('--json prints the figures of the game', async () => {
  const { out, status } = await capture('presentmon-2.5.csv', '--json');
  expect(status).toBe(0);
  expect(JSON.parse(out)).toMatchObject({
    format: 'presentmon',
    process: 'game.exe',
    replayable: true,
    frames: 12,
    meanMs: 20.19925,
    medianMs: 16.669,
    p99Ms: 50.125,
    maxMs: 50.125,
    meanCpuBusyMs: 18.19925,
    meanGpuBusyMs: 5.25,
  });
});

test('the table gives units, defines the 1% low and lists the other streams', async () => {
  const { out } = await capture('presentmon-2.5.csv');
  expect(out).toMatch(/Median\W+16\.67 ms/);
  expect(out).toContain('slowest 1% of frames');
  expect(out).toMatch(/dwm\.exe .*compositor/);
});

test('a process or a run can be chosen', async () => {
  const chat = await capture('presentmon-2.5.csv', '--process', 'chat', '--json');
  expect(JSON.parse(chat.out)).toMatchObject({ process: 'chat.exe', frames: 2 });
  const run = await capture('capframex.json', '--stream', '1', '--json');
  expect(JSON.parse(run.out)).toMatchObject({ stream: 1, frames: 3 });
});

test('a sampled log prints its figures and how to record a replayable one', async () => {
  const { out, status } = await capture('afterburner.hml', '--json');
  expect(status).toBe(0);
  expect(JSON.parse(out)).toMatchObject({ process: null, replayable: false, frames: 12 });
  expect((await capture('afterburner.hml')).out).toContain('Record with PresentMon');
});

test.each([
  ['--min-fps', '49', '50'],
  ['--min-low', '19', '20'],
  ['--max-p99', '50.125', '50'],
  ['--max-frame', '51', '50'],
])('%s holds at %s and fails at %s', async (option, loose, tight) => {
  expect((await capture('column.txt', option, loose)).status).toBe(0);
  const { err, status } = await capture('column.txt', option, tight);
  expect(status).toBe(1);
  expect(err).toContain(`${option} ${tight} failed`);
});

test('a sampled log can fail a budget but cannot pass one', async () => {
  expect((await capture('afterburner.hml', '--max-frame', '40')).status).toBe(1);
  expect((await capture('afterburner.hml', '--max-frame', '99')).status).toBe(3);
});

test.each([
  ['missing.csv'],
  ['samples.ts'],
  ['column.txt', '--max-p99', 'fast'],
  ['column.txt', '--process', 'game'],
])('bad input exits 2 and prints no result: %s %s', async (...args) => {
  expect(await capture(...args)).toMatchObject({ status: 2, out: '' });
});

test.each([
  'capture slow.csv --min-fps 58',
  'simulate --model variable --machine slow.csv --min-fps 58',
])('10 FPS written in seconds meets no budget: %s', async (words) => {
  workIn({ 'slow.csv': '0.101\n0.099\n'.repeat(50) });
  expect(await looplab(words)).toMatchObject({
    status: 2,
    err: expect.stringMatching(/unit is in doubt.*--unit s/),
  });
  const run = await looplab(`${words} --unit s --json`);
  expect(run.status).toBe(1);
  expect(run.json().fps).toBeCloseTo(10, 0);
});
