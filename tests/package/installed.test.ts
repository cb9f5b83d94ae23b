import { execSync } from 'node:child_process';
import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Rolldown } from 'vite';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { version } from '../../package.json';
import { ROOT } from '../../scripts/run.js';
import { sum } from '../../src/common/statistics.ts';
import { tsc } from '../tsc.ts';

const GAME = `import { createLoop } from 'looplab';
let ticks = 0;
const loop = createLoop({
  update(dt) {
    if (++ticks !== 3) return;
    loop.stop();
    console.log((1 / dt).toFixed());
  },
  render() {},
});
loop.start();
`;

/** A type that could not be resolved would accept these. */
const WRONG_CALLS = `import { savePower } from 'looplab/electron';
import { drivePhaser } from 'looplab/phaser';
import { useTicker } from 'looplab/react-three-fiber';
import { BlendedScene } from 'looplab/three';
// @ts-expect-error
savePower({});
// @ts-expect-error
savePower(null!).on('decision', (decision: string) => {});
// @ts-expect-error
drivePhaser({});
// @ts-expect-error
useTicker().snap({});
// @ts-expect-error
new BlendedScene({});
`;

/** Each gives what to hand to `npm install`. The git URL installs the last commit, up to npm 11. */
const SOURCES = {
  'npm pack': (project: string) => {
    execSync(`npm pack --silent "${ROOT}"`, { cwd: project });
    return `./looplab-${version}.tgz`;
  },
  'a git URL': () => {
    const commit = execSync('git rev-parse HEAD', { cwd: ROOT, encoding: 'utf8' }).trim();
    return `git+${pathToFileURL(ROOT)}#${commit}`;
  },
};

const refusesGit = Number.parseInt(execSync('npm --version', { encoding: 'utf8' }), 10) >= 12;

describe.each(Object.entries(SOURCES).slice(0, refusesGit ? 1 : undefined))(
  'the package, installed from %s',
  (_, source) => {
    let project: string;
    const run = (command: string) => execSync(command, { cwd: project, encoding: 'utf8' });
    const write = (name: string, text: string) => writeFileSync(join(project, name), text);

    beforeAll(() => {
      project = mkdtempSync(join(tmpdir(), 'looplab-'));
      write('package.json', '{ "private": true, "type": "module" }');
      write('game.js', GAME);
      run(`npm install --no-audit --no-fund --prefer-offline "${source(project)}"`);
    });
    afterAll(() => rmSync(project, { recursive: true, force: true }));

    it('brings only built files, no other package, and at most 9 MB', () => {
      const files = readdirSync(join(project, 'node_modules/looplab'));
      expect(files.filter((name) => !name.endsWith('.md')).sort()).toEqual([
        'LICENSE',
        'dist',
        'looplab.schema.json',
        'package.json',
      ]);
      const modules = join(project, 'node_modules');
      expect(readdirSync(modules).filter((name) => !name.startsWith('.'))).toEqual(['looplab']);
      const paths = readdirSync(join(modules, 'looplab'), { recursive: true, encoding: 'utf8' });
      const bytes = sum(paths.map((path) => statSync(join(modules, 'looplab', path)).size));
      expect(bytes).toBeLessThanOrEqual(9e6);
    });

    it.each([
      ['cli', 'commander'],
      ['cli', '@dimforge/rapier3d-deterministic-compat'],
      ['adapters/electron', 'zod'],
    ])('has in dist/%s the licence of %s, which is bundled there', (folder, name) => {
      const path = join(project, 'node_modules/looplab/dist', folder, 'licences.md');
      expect(readFileSync(path, 'utf8')).toContain(`## ${name} - `);
    });

    it('runs a game under Node, and lets Node end when it stops', () => {
      expect(run('node game.js')).toBe('60\n');
    });

    it.each([
      ['nodenext', 'nodenext'],
      ['esnext', 'bundler'],
    ])('has types for module %s, resolved by %s', (module, resolution) => {
      write('game.ts', `${GAME}// @ts-expect-error\ncreateLoop({ model: 'no such model' });`);
      const options = [
        '--strict',
        '--noEmit',
        '--module',
        module,
        '--moduleResolution',
        resolution,
      ];
      expect(tsc([...options, 'game.ts'], project)).toBe('');
    });

    it('puts only the loop in a Vite bundle', async () => {
      write('index.html', '<script type="module" src="./game.js"></script>');
      const { output } = (await build({
        root: project,
        configFile: false,
        logLevel: 'error',
        build: { modulePreload: false },
      })) as Rolldown.RolldownOutput;

      const modules = output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
      const foreign = modules.filter(
        (id) => !/looplab\/dist\/loop\/|game\.js$|index\.html$/.test(id),
      );
      expect(foreign).toEqual([]);
      expect(run(`node dist/${output[0].fileName}`)).toBe('60\n');
    });

    it('runs npx --no looplab', () => {
      const npx = (args: string) => run(`npx --no looplab ${args}`);
      expect(run('npx --no -- looplab --version').trim()).toBe(version);
      const result = JSON.parse(
        npx('simulate --model fixed --machine high-end --ticks 120 --json'),
      );
      expect(result).toMatchObject({ ticks: 120, stateHash: expect.any(String) });
      // Rapier is a file of its own, loaded only for this scene.
      const stack = npx('simulate --model fixed --machine high-end --scene stack --ticks 5 --json');
      expect(JSON.parse(stack)).toMatchObject({ ticks: 5 });
    });

    it('has types for each adapter, once its engine is there', () => {
      for (const name of ['@react-three', '@types', 'electron', 'phaser']) {
        symlinkSync(
          join(ROOT, 'node_modules', name),
          join(project, 'node_modules', name),
          'junction',
        );
      }
      write('adapters.ts', WRONG_CALLS);
      const options = ['--strict', '--noEmit', '--skipLibCheck', '--module', 'nodenext'];
      expect(tsc([...options, '--types', 'node', 'adapters.ts'], project)).toBe('');
    });
  },
);
