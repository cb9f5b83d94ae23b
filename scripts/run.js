import { spawnSync } from 'node:child_process';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));

/**
 * Runs npm, and ends this process if it fails. What it prints goes to standard error, so that a
 * benchmark's `--json` stays clean.
 * @param {string} command Fixed words, never the user's: on Windows, npm needs a shell.
 * @param {string} [cwd]
 */
export function npm(command, cwd = ROOT) {
  const { status } = spawnSync(`npm ${command}`, { cwd, shell: true, stdio: ['inherit', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}
