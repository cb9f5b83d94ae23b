// Makes a Vite project of a test game, as its author would have it, with faults planted in it.
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, createServer, type InlineConfig } from 'vite';
import { ROOT } from '../../scripts/run.js';
import { type Edit, GAME_SECONDS, type TestGame } from './game.ts';

export interface PlantedLine {
  fault: string;
  /** From the project's folder, such as `src/ship.ts`. */
  file: string;
  line: number;
}

export interface Project {
  game: TestGame;
  folder: string;
  planted: PlantedLine[];
  /** The arguments with which `looplab check` plays the game. */
  playArgs: string[];
}

/** Copies a game into a new `folder`, and plants the named faults in the copy. */
export function plant(game: TestGame, faults: string[], folder: string): Project {
  cpSync(join(ROOT, 'tests/games', game.name), folder, { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  const planted = faults.map((fault): PlantedLine => {
    if (!game.faults[fault]) throw new Error(`${game.name} has no fault called ${fault}.`);
    const [name, faulty, ...others] = game.faults[fault];
    const file = `src/${name}`;
    const line = edit(join(folder, file), faulty);
    for (const other of others) edit(join(folder, file), other);
    return { fault, file, line };
  });
  const playArgs = ['--input', join(folder, 'input.json'), '--seconds', `${GAME_SECONDS}`];
  return { game, folder, planted, playArgs };
}

/** Gives the number of the line that it changed. */
function edit(path: string, [from, to]: Edit): number {
  const [before = '', ...after] = readFileSync(path, 'utf8').split(from);
  if (after.length !== 1) throw new Error(`${path} has "${from}" ${after.length} times, not once.`);
  writeFileSync(path, before + to + after[0]);
  return before.split('\n').length;
}

/** Makes a minified build, and gives its folder. */
export async function buildProject(
  project: Project,
  sourcemap: boolean | 'inline' = true,
): Promise<string> {
  const { ownChunk } = project.game;
  const output = ownChunk && { codeSplitting: { groups: [{ name: 'engine', test: ownChunk }] } };
  await build({
    ...configOf(project),
    build: { sourcemap, reportCompressedSize: false, rolldownOptions: { output } },
  });
  return join(project.folder, 'dist');
}

export async function serveProject(
  project: Project,
): Promise<{ url: string; close(): Promise<void> }> {
  const server = await createServer({
    ...configOf(project),
    server: { host: '127.0.0.1', port: 0 },
  });
  const { resolvedUrls } = await server.listen();
  return { url: resolvedUrls?.local[0] ?? '', close: () => server.close() };
}

function configOf({ folder }: Project): InlineConfig {
  return {
    root: folder,
    configFile: false,
    logLevel: 'error',
    // By default it is in node_modules, which every project shares.
    cacheDir: join(folder, 'cache/node_modules/.vite'),
    // So that maps name an engine's files from the project's own node_modules.
    resolve: { preserveSymlinks: true },
  };
}

/** A place as the check's results give it. */
export function placeOf({ file, line }: { file: string; line: number }): string {
  return `${file}:${line}`;
}
