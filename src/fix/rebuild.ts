import { spawn } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { cp, lstat, mkdir, mkdtemp, readdir, realpath, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative } from 'node:path';
import type { CheckContext } from '../check/check.ts';
import { InputError } from '../common/input-error.ts';
import { isWithin } from '../common/within.ts';
import type { Game } from '../game/game.ts';
import { Declined } from './declined.ts';
import type { FileChange } from './patch.ts';
import { isBuildOutput } from './project-folder.ts';
import type { Workspace } from './workspace.ts';
import { writeChanges } from './write.ts';

const MOST_GB = 4;
const BUILD_TIMEOUT_MINUTES = 10;
/** Enough of a build's output to hold a compiler's first errors. */
const OUTPUT_SHOWN = 1500;

/** Builds a patched copy of the project with `command`, and removes it once `use` is done. */
export async function withRebuilt<Value>(
  { game, folder }: Workspace,
  changes: FileChange[],
  command: string,
  { onProgress, signal }: CheckContext,
  use: (rebuilt: Game) => Promise<Value>,
): Promise<Value> {
  if (!folder || !('folder' in game) || !isWithin(folder, game.folder)) {
    throw new InputError('--build needs a game that is built into a folder of its project.');
  }
  onProgress({ step: 'Building a copy', share: 0 });
  const scratch = await realpath(await mkdtemp(join(tmpdir(), 'looplab-build-')));
  const copy = join(scratch, basename(folder));
  const inCopy = (path: string): string => join(copy, relative(folder, path));
  const remove = (): void => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  process.on('exit', remove);
  try {
    // Without the old build, a command that writes somewhere else cannot seem to have worked.
    const isOutput = isBuildOutput(`${relative(folder, game.folder).replaceAll('\\', '/')}/`);
    const isPatched = changes.some(({ path }) => isWithin(game.folder, path));
    await copyProject(folder, copy, isOutput && !isPatched ? game.folder : undefined);
    await writeChanges(
      changes.map((change) => ({ ...change, path: inCopy(change.path) })),
      copy,
    );
    await run(command, copy, signal);
    const page = join(game.folder, game.page);
    if (!existsSync(inCopy(page))) {
      throw new Declined(`The build did not write ${relative(folder, page)}.`);
    }
    return await use({ ...game, folder: inCopy(game.folder) });
  } finally {
    process.off('exit', remove);
    remove();
  }
}

async function copyProject(
  folder: string,
  copy: string,
  output: string | undefined,
): Promise<void> {
  const packages = new Map<string, string>();
  let bytes = 0;
  await cp(folder, copy, {
    recursive: true,
    // A link would lead the build back to the user's own files.
    dereference: true,
    filter: async (from, to) => {
      if (basename(from) === 'node_modules') packages.set(from, to);
      if (packages.has(from) || basename(from) === '.git' || from === output) return false;
      bytes += (await lstat(from)).size;
      if (bytes <= MOST_GB * 1e9) return existsSync(from);
      throw new InputError(`--build copies the project, and ${folder} is over ${MOST_GB} GB.`);
    },
  });
  const shared = packagesAbove(folder);
  if (shared) packages.set(shared, join(dirname(copy), 'node_modules'));
  for (const [from, to] of packages) await linkPackages(from, to);
}

/** Those of the workspace that a project is part of. */
function packagesAbove(folder: string): string | undefined {
  const above = dirname(folder);
  if (above === folder) return undefined;
  const packages = join(above, 'node_modules');
  return existsSync(packages) ? packages : packagesAbove(above);
}

/** One by one, so that a command which empties the folder or keeps a cache there spares the user's. */
async function linkPackages(from: string, to: string): Promise<void> {
  await mkdir(to, { recursive: true });
  for (const name of await readdir(from)) {
    if (name.startsWith('@')) await linkPackages(join(from, name), join(to, name));
    else if (name === '.bin' || !name.startsWith('.')) {
      await symlink(join(from, name), join(to, name), 'junction');
    }
  }
}

function run(command: string, cwd: string, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve, reject) => {
    const timeout = BUILD_TIMEOUT_MINUTES * 60_000;
    const child = spawn(command, { cwd, shell: true, signal, timeout, stdio: 'pipe' });
    const stop = (): void => void child.kill();
    process.on('exit', stop);
    let output = '';
    child.stdin.end();
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        output = (output + chunk).slice(-OUTPUT_SHOWN);
      });
    }
    child.on('error', reject);
    child.on('exit', () => {
      process.off('exit', stop);
      // What the shell started may outlive it, and hold its output open.
      if (child.killed)
        reject(new Declined(`The build took over ${BUILD_TIMEOUT_MINUTES} minutes.`));
    });
    child.on('close', (status) => {
      if (status === 0) resolve();
      else reject(new Declined(`The build of the patched copy failed:\n${output.trim()}`));
    });
  });
}
