import { readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../../../tests/scratch.ts';
import { writeFiles } from '../../../tests/write-files.ts';
import { readProject, writeProject } from './file.ts';
import { withAbsolutePaths, withRelativePaths } from './paths.ts';
import { reachesOf } from './reach.ts';
import { openProject, scenariosOf } from './setup.ts';

const SAMPLE = fileURLToPath(new URL('../../../tests/formats/project-v1.json', import.meta.url));
const HEAD = { format: 'looplab-project', version: 1 };

const read = (fields) =>
  readProject('looplab.json', Buffer.from(JSON.stringify({ ...HEAD, game: 'dist', ...fields })));

describe('the file', () => {
  test('of version 1 opens whole', async () => {
    const { project, folder, reaches } = await openProject(SAMPLE);
    expect(reaches).toEqual([]);
    expect(project.machines).toEqual(['low-end', join(folder, 'machine-v1.json')]);
    expect(JSON.parse(writeProject(withRelativePaths(project, folder)))).toEqual(
      JSON.parse(readFileSync(SAMPLE, 'utf8')),
    );
    const [jump, boss, run, title] = await scenariosOf(project);
    expect(jump.input.events).toHaveLength(7);
    expect([jump.seconds, boss.seconds]).toEqual([8, 20]);
    expect(boss.input.events.length).toBeGreaterThan(0);
    expect(run.input.viewport).toEqual({ width: 800, height: 600 });
    expect(title).toMatchObject({ explore: false, input: { events: [] } });
  });

  test('with comments opens, and keeps them when it is saved', async () => {
    const path = SAMPLE.replace('v1', 'v1-start');
    const { project, folder, reaches } = await openProject(path);
    expect(reaches).toMatchObject([{ kind: 'host', what: 'scores.example:8080' }]);
    expect(project.game).toBe(`${join(folder, 'dist/index.html')}?debug=1#/play`);
    const [boss] = await scenariosOf(project);
    expect(boss.hosting).toMatchObject({
      page: '?level=3',
      storage: { unlocked: '3', name: 'Kim', bag: '[1]' },
      serve: { 'https://cdn.example/input.json': join(folder, 'input-v2.json') },
    });
    const text = readFileSync(path, 'utf8');
    const { ownMachines, ...rest } = withRelativePaths(project, folder);
    expect(ownMachines).toMatchObject([{ name: 'Netbook', refreshHz: 60 }]);
    expect(writeProject({ ...rest, caps: [] }, text)).toBe(
      text.replace(/"ownMachines".*/, '"caps": [],'),
    );
  });

  test("takes a scenario's page from the game's folder or from its own", () => {
    const pages = ['boss.html?a=../b', 'dist/boss.html?a=../b', '#boss'];
    const scenarios = pages.map((page) => ({ name: page, page }));
    expect(withAbsolutePaths(read({ scenarios }), scratchFolder()).scenarios).toMatchObject(
      [pages[0], pages[0], pages[2]].map((page) => ({ page })),
    );
  });

  test.each([
    [{ game: undefined, gmae: 'dist' }, /"gmae"\. Did you mean "game"\?$/],
    [{ format: undefined, fromat: 'a' }, /"fromat"\. Did you mean "format"/],
    [{ scenarios: [{ nmae: 'a' }] }, /scenarios\.0.*"nmae"\. Did you mean "name"/],
    [{ allowHosts: ['a.example;*'] }, /allowHosts\.0: name one host/],
    [{ serve: { 'a.js': 'a.js' } }, /serve.*must be an address/],
    [{ scenarios: [{ name: 'a', storage: [] }] }, /storage: this must be an object/],
    [{ command: 'make' }, /"command"/],
    [{ scenarios: [{ name: 'a', pres: [] }] }, /scenarios\.0.*"pres"/],
    [{ budgets: { minFPS: 3 } }, /budgets.*"minFPS"/],
    [{ accept: [{ file: 'a', code: 'b', reason: 'c', line: 3 }] }, /accept\.0.*"line"/],
    [{ accept: [{ file: 'a', code: 'b' }] }, /accept\.0\.reason/],
    [{ accept: [{ file: 'a', code: ' ', reason: 'c' }] }, /accept\.0\.code.*empty/],
    [{ scenarios: [{ name: 'a' }, { name: 'a' }] }, /two scenarios are called "a"/],
    [
      {
        scenarios: [
          { name: 'a', recorded: { events: [{ atMs: 0, type: 'look', dx: 1, dy: 1, dz: 1 }] } },
        ],
      },
      /events\.0.*"dz"/,
    ],
    [{ version: 2 }, /Update LoopLab/],
  ])('is refused with the cause: %j', (fields, cause) => {
    expect(() => read(fields)).toThrow(cause);
  });

  test('names the scenario whose input is wrong', async () => {
    const project = read({ scenarios: [{ name: 'boss', press: ['Nope@1s'] }] });
    await expect(scenariosOf(project)).rejects.toThrow('Scenario "boss": "Nope" is not a key');
  });

  test('keeps a folder that is named like a preset a folder', () => {
    const folder = scratchFolder();
    const project = withAbsolutePaths(read({ machines: ['tv', './tv'] }), folder);
    expect(withRelativePaths(project, folder).machines).toEqual(['tv', './tv']);
  });
});

describe("a stranger's project", () => {
  async function asks(fields) {
    const top = realpathSync(scratchFolder());
    writeFiles(top, { 'secret/index.html': '', 'project/dist/index.html': '', 'project2/a': '' });
    symlinkSync(join(top, 'secret'), join(top, 'project/link'), 'junction');
    symlinkSync(join(top, 'project/dist'), join(top, 'project/inner'), 'junction');
    const reaches = await reachesOf(read(fields), join(top, 'project'));
    return reaches.map(
      ({ kind, what }) => `${kind} ${what.replace(top, '').replaceAll('\\', '/')}`,
    );
  }

  test.each([
    { game: '.' },
    { game: 'inner' },
    { game: '.?a=/../../secret' },
    { game: 'dist/#/../../secret', serve: { 'https://a.example/': 'dist' } },
    { game: 'not/built/yet' },
    { game: 'dist\\index.html', root: '.' },
    { game: '../project/dist' },
  ])('may use its own folder: %j', async (fields) => {
    expect(await asks(fields)).toEqual([]);
  });

  test.each([
    [{ game: '../secret' }, 'folder /secret'],
    [{ game: '..\\secret' }, 'folder /secret'],
    [{ game: '../project2' }, 'folder /project2'],
    [{ game: 'link' }, 'folder /secret'],
    [{ game: 'link/index.html' }, 'folder /secret'],
    [{ game: 'link/later' }, 'folder /secret/later'],
    [{ root: '..' }, 'folder '],
    [{ root: 'link' }, 'folder /secret'],
    [{ scenarios: [{ name: 'a', input: 'link/index.html' }] }, 'file /secret/index.html'],
    [{ machines: ['low-end', '../pc.json'] }, 'file /pc.json'],
    [{ game: 'localhost:5173' }, 'address http://localhost:5173/'],
    [{ game: '../secret?a' }, 'folder /secret'],
    [{ scenarios: [{ name: 'a', storage: '../save.json' }] }, 'file /save.json'],
    [{ serve: { 'https://a.example/': 'link' } }, 'file /secret'],
    [{ serve: { 'https://a.example/a.js': '.env' } }, 'file /project/.env'],
    [{ allowHosts: ['a.example'] }, 'host a.example'],
    [{ allowNetwork: true }, 'network '],
  ])('must ask for %j', async (fields, reach) => {
    expect(await asks(fields)).toContain(reach);
  });

  test('cannot even ask for another computer', async () => {
    await expect(asks({ game: 'https://game.invalid/' })).rejects.toThrow('not on this computer');
  });
});
