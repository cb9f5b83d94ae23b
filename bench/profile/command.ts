import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../../scripts/run.js';
import type { Figures } from './real.ts';

interface Row extends Figures {
  here: { scriptMs: number };
}

/** The rows of the built `looplab profile`. */
export async function profile(page: string, ...flags: string[]): Promise<Row[]> {
  const command = [join(ROOT, 'dist/cli/looplab.js'), 'profile', page, '--json', ...flags];
  return JSON.parse((await promisify(execFile)(process.execPath, command)).stdout);
}
