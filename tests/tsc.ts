import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from '../scripts/run.js';

/** Runs the project's TypeScript compiler, and gives its complaints: nothing if all is well. */
export function tsc(args: string[], cwd = ROOT): string {
  const compiler = join(ROOT, 'node_modules/typescript/bin/tsc');
  const { status, stdout, stderr } = spawnSync(process.execPath, [compiler, ...args], {
    cwd,
    encoding: 'utf8',
  });
  return status === 0 ? '' : `${stdout}${stderr}tsc ended with status ${status}`;
}
