import { readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { looplab, workIn } from '../../../tests/support/cli.ts';
import { resolveSetup } from './setup.ts';

const EVIDENCE = readFileSync('tests/formats/evidence-v1.json', 'utf8');
const project = (fields) =>
  JSON.stringify({ format: 'looplab-project', version: 1, game: 'dist', ...fields });
const FIELDS = {
  scenarios: [
    { name: 'jump', press: ['Enter@0.5s'], seconds: 4 },
    { name: 'title', explore: false },
  ],
  probes: ['a'],
  machines: ['tv', 'pc.json'],
  budgets: { minFps: 30, maxP99: 50 },
  caps: [40],
};

describe('a path', () => {
  test.each([undefined, 'looplab.json', '.'])('of %s is the project', async (path) => {
    workIn({ 'dist/index.html': '', 'looplab.json': project(FIELDS) });
    const { game, scenarios } = await resolveSetup(path, {});
    expect(game).toEqual({ folder: realpathSync('dist'), page: 'index.html' });
    expect(scenarios.map(({ name }) => name)).toEqual(['jump', 'title']);
  });

  test('in a project starts at its folder, and one in a flag at the current one', async () => {
    workIn({ 'a/dist/index.html': '', 'a/ci.json': project(FIELDS) });
    const setup = (options) => resolveSetup('a/ci.json', options);
    expect((await setup({})).project.machines).toEqual(['tv', 'a/pc.json']);
    expect((await setup({ root: 'a' })).game.folder).toBe(realpathSync('a'));
  });

  test.each([
    ['dist/index.html?level=3#a/b', 'dist', '?level=3#a/b'],
    ['dist?save=a.json', 'dist', '?save=a.json'],
    ['dist/#/boss', 'dist', '#/boss'],
    ['C# games/a#2', 'C# games/a#2', undefined],
    ['C# games/a#2/index.html#/boss', 'C# games/a#2', '#/boss'],
  ])('of %s is %s with %s', async (path, folder, suffix) => {
    workIn({ 'dist/index.html': '', 'C# games/a#2/index.html': '' });
    const { game } = await resolveSetup(path, {});
    expect(game).toEqual({ folder: realpathSync(folder), page: 'index.html', suffix });
  });

  test('of a game leaves the project out', async () => {
    workIn({ 'dist/index.html': '', 'looplab.json': project(FIELDS) });
    expect(await resolveSetup('dist', {})).toMatchObject({
      file: undefined,
      scenarios: [{ name: '', explore: true }],
    });
  });
});

test('flags win over the file', async () => {
  workIn({ 'dist/index.html': '', 'looplab.json': project(FIELDS) });
  const flags = { probe: ['b'], machine: ['office'], minFps: 55, cap: [30], seconds: 9 };
  expect(await resolveSetup(undefined, { ...flags, scenario: ['jump'] })).toMatchObject({
    project: {
      probes: ['b'],
      machines: ['office'],
      budgets: { minFps: 55, maxP99: 50 },
      caps: [30],
    },
    scenarios: [{ name: 'jump', seconds: 9 }],
  });
  const { scenarios } = await resolveSetup(undefined, { press: ['W@1s'] });
  expect(scenarios).toMatchObject([{ input: { events: [{ key: 'KeyW' }, {}] } }]);
  await expect(resolveSetup(undefined, { scenario: ['bos'] })).rejects.toThrow('"jump", "title"');
});

test.each([
  [{ game: '../other' }, /let the game read .*other/, { root: 'other' }],
  [{ root: '..' }, /let the game read/, { root: 'mine' }],
  [{ allowNetwork: true }, /use the network/, { allowNetwork: true }],
  [{ allowHosts: ['a.example'] }, /reach a\.example/, { allowHost: ['a.example'] }],
  [{ machines: ['../pc.json'] }, /read .*pc\.json/, { machine: ['tv'] }],
  [{ game: 'localhost:5173' }, /whatever runs at http:\/\/localhost:5173/, { trust: true }],
])("%j needs the user's say", async (fields, wish, say) => {
  workIn({ 'other/index.html': '', 'mine/dist/index.html': '', 'mine/a.json': project(fields) });
  await expect(resolveSetup('mine/a.json', {})).rejects.toThrow(wish);
  for (const flags of [say, { trust: true }]) await resolveSetup('mine/a.json', flags);
});

describe('init', () => {
  test('finds the build, writes a project that opens, and never replaces one', async () => {
    workIn({ 'index.html': '', 'dist/index.html': '' });
    expect((await looplab('init --press Enter@1s')).status).toBe(0);
    const written = readFileSync('looplab.json', 'utf8');
    expect(JSON.parse(written)).toMatchObject({
      game: 'dist',
      scenarios: [{ press: ['Enter@1s'] }],
    });
    expect((await resolveSetup(undefined, {})).scenarios[0].input.events).toHaveLength(2);
    expect(await looplab('init .')).toMatchObject({
      status: 2,
      err: expect.stringContaining('already'),
    });
    expect(readFileSync('looplab.json', 'utf8')).toBe(written);
  });

  test.each([
    ['init', 'Build the game first'],
    ['init nowhere', 'no such file or folder'],
    ['init a.html --press Nope@1s', 'is not a key'],
    ['check', 'looplab init'],
    ['check a.html --storage a.html', 'a.html, line 1: this is not valid JSON'],
    ['check a.html --serve a.js', 'Write it as in'],
    ['check a.html --serve https://a.example/a.js?v=1=no.js', 'a.js?v=1 from no.js'],
    ['check a.html --allow-host *', 'Name one host'],
  ])('%s says what is wrong', async (words, cause) => {
    workIn({ 'a.html': '' });
    expect(await looplab(words)).toMatchObject({ status: 2, err: expect.stringContaining(cause) });
  });
});

test("under GitHub Actions, a game's text gives the runner no command, and JSON stays JSON", async () => {
  const evidence = JSON.parse(EVIDENCE);
  const dialogs = ['::add-mask::a', 'b\n::stop-commands::c', 'd ##[group]e'];
  for (const run of Object.values(evidence.runs)) run.problems.dialogs = dialogs;
  workIn({ 'evidence.json': JSON.stringify(evidence) });
  writeFileSync('summary.md', 'Earlier\n');
  vi.stubEnv('GITHUB_ACTIONS', 'true');
  vi.stubEnv('GITHUB_STEP_SUMMARY', 'summary.md');
  vi.stubEnv('GITHUB_WORKSPACE', '.');
  onTestFinished(() => void vi.unstubAllEnvs());

  const [text, json] = [
    await looplab('judge evidence.json'),
    await looplab('judge evidence.json --json'),
  ];
  for (const { out, err } of [text, json]) {
    const commands = (out + err).split('\n').filter((line) => /^\s*::|##\[/.test(line));
    expect(commands).toEqual([expect.stringMatching(/^::error file=friction\.html,line=11,/)]);
  }
  expect(json.json().dialogs).toEqual(dialogs);
  expect(readFileSync('summary.md', 'utf8')).toMatch(/^Earlier\n+<h2>LoopLab: Dependent/);
});
