import { linkSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Command } from 'commander';
import { expect, onTestFinished, test, vi } from 'vitest';
import { looplab, workIn } from '../../tests/support/cli.ts';

const sample = (name) => readFileSync(`tests/formats/${name}`);
const FILES = {
  'mine.csv': sample('recording-v1.csv'),
  'pc.json': sample('machine-v1.json'),
  'experiment.json': sample('experiment-v1.json'),
  'evidence.json': sample('evidence-v1.json'),
  'boss.json': sample('input-v2.json'),
  'dist/index.html': '<script src="game.js"></script>',
  'dist/game.js': 'play()',
  'Trace.json': readFileSync('src/captures/fixtures/chrome-trace.json'),
  'looplab.json': JSON.stringify({
    ...{ format: 'looplab-project', version: 1, game: 'dist', machines: ['pc.json'] },
    scenarios: [{ name: 'title' }, { name: 'boss', input: 'boss.json' }],
  }),
};
const SIMULATE = 'simulate --model fixed --seconds 1 --machine';
/** Whatever gets as far as looking for this has passed every check of its outputs. */
const NO_BROWSER = '--browser nothing';

test.each([
  `${SIMULATE} mine.csv --csv mine.csv`,
  `${SIMULATE} mine.csv --trace dist/../mine.csv`,
  `${SIMULATE} mine.csv --csv hard.csv`,
  `${SIMULATE} mine.csv --report linked/mine.csv`,
  `${SIMULATE} linked/pc.json --report pc.json`,
  `${SIMULATE} tv --update-ms 1 --measured-on pc.json --csv pc.json`,
  'compare experiment.json --csv experiment.json',
  'judge evidence.json --sarif evidence.json',
  `check dist --input boss.json --save-input boss.json ${NO_BROWSER}`,
  `check dist --report dist/index.html ${NO_BROWSER}`,
  `check dist --save-evidence linked/dist/game.js ${NO_BROWSER}`,
  `check --sarif looplab.json ${NO_BROWSER}`,
  `check --scenario title --report boss.json ${NO_BROWSER}`,
  `check --report pc.json ${NO_BROWSER}`,
  `profile dist --machine mine.csv --report mine.csv ${NO_BROWSER}`,
  `profile --report pc.json ${NO_BROWSER}`,
  `savings --report dist/game.js ${NO_BROWSER}`,
  `check --scenario title --save-input boss.json ${NO_BROWSER}`,
  `check dist --save-input looplab.json ${NO_BROWSER}`,
  `check dist --save-evidence boss.json ${NO_BROWSER}`,
  `${SIMULATE} tv --csv mine.csv`,
  'compare --trace Trace.json',
  'judge evidence.json --report dist/index.html',
])("replaces no file of the user's: %s", async (words) => {
  workIn(FILES);
  linkSync('mine.csv', 'hard.csv');
  symlinkSync(resolve('.'), 'linked', 'junction');
  expect(await looplab(words)).toMatchObject({
    status: 2,
    out: '',
    err: expect.stringContaining('would replace'),
  });
  for (const [name, content] of Object.entries(FILES)) {
    expect(readFileSync(name)).toEqual(Buffer.from(content));
  }
});

test.each([
  ['--report nowhere/a.html', /no such file or folder/],
  ['--report dist', /is a folder/],
  ['--report new/', /is a folder/],
  ['--report a.out --sarif dist/../a.out', /are the same file/],
])('tries its outputs before it starts: %s', async (flags, cause) => {
  workIn(FILES);
  const before = readdirSync('.');
  const run = await looplab(`check dist ${flags} ${NO_BROWSER}`);
  expect(run).toMatchObject({ status: 2, err: expect.stringMatching(cause) });
  expect(readdirSync('.')).toEqual(before);
});

test("writes again over its own files in a game's folder", async () => {
  workIn(FILES);
  const flags = '--report dist/check.html --sarif dist/check.sarif';
  expect((await looplab(`judge evidence.json ${flags}`)).status).toBe(1);
  writeFileSync('dist/input.json', FILES['boss.json']);
  writeFileSync('dist/evidence.json', FILES['evidence.json']);
  const saves = '--save-input dist/input.json --save-evidence dist/evidence.json';
  const run = await looplab(`check dist ${flags} ${saves} ${NO_BROWSER}`);
  expect(run.err).toContain('there is no such program');
});

test('replaces an empty file or its own kind, and anything else only with --force', async () => {
  workIn({ ...FILES, 'a.csv': '' });
  const run = (flags) => looplab(`${SIMULATE} tv ${flags}`);
  const all = '--csv a.csv --trace a.json --report a.html';
  expect((await run(all)).status).toBe(0);
  expect((await run(`${all} --seed 2`)).status).toBe(0);
  expect((await run('--csv a.html')).err).toMatch(/not an earlier table.*--force/);
  expect((await run('--trace Trace.json --force')).status).toBe(0);
  expect(readFileSync('Trace.json', 'utf8')).toContain('simulated');
});

test("no shared output names this computer's folders", async () => {
  workIn(FILES);
  const [game, neededRoot] = ['/home/kim/game/www', '/home/kim/game'];
  const evidence = { ...JSON.parse(FILES['evidence.json']), game, neededRoot, stopped: 'Cut.' };
  writeFileSync('evidence.json', JSON.stringify(evidence));
  const judged = await looplab('judge evidence.json --json --report a.html --sarif a.sarif');
  const simulated = await looplab(
    `${SIMULATE} ${resolve('pc.json')} --json --csv a.csv --report b.html --trace a.json`,
  );
  expect([judged.json().game, simulated.json().machine]).toEqual(['…/www', 'pc.json']);
  const files = ['a.html', 'a.sarif', 'a.csv', 'b.html', 'a.json'].map((name) =>
    readFileSync(name),
  );
  const all = [judged.out, simulated.out, ...files].join();
  expect([neededRoot, resolve('.')].filter((folder) => all.includes(folder))).toEqual([]);
});

test('every option that says that it writes a file is an output, and nothing else writes', () => {
  const program = new Command();
  const commands = import.meta.glob(['./commands/*.ts', '!**/*.test.ts'], { eager: true });
  for (const { register } of Object.values(commands)) register(program);
  const writers = program.commands
    .flatMap(({ options }) => options)
    .filter(({ description, required }) => required && /^(write|save)\b/.test(description));
  expect(writers.length).toBeGreaterThan(10);
  for (const { parseArg, flags } of writers)
    expect(parseArg?.('a.gif'), flags).toHaveProperty('path');

  const sources = import.meta.glob(['./**/*.ts', '!**/*.test.ts'], { eager: true, query: '?raw' });
  const writing = Object.keys(sources).filter((name) =>
    /\b(writeFile|writeWhole|appendFile|createWriteStream)(Sync)?\b/.test(sources[name].default),
  );
  expect(writing).toEqual(['./check/github.ts', './outputs.ts', './process.ts', './write-file.ts']);
});

test('a failure of ours is no verdict', async () => {
  workIn(FILES);
  const spy = vi.spyOn(Math, 'log').mockImplementation(() => {
    throw new RangeError('Planted');
  });
  onTestFinished(() => spy.mockRestore());
  expect(await looplab('judge evidence.json')).toMatchObject({
    status: 2,
    err: expect.stringMatching(/LoopLab itself failed.*\n.*Planted/),
  });
});
