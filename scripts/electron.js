import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { ROOT } from './run.js';

/** Room for 120 MB on a slow line, yet an end to a download that a firewall leaves hanging. */
const DOWNLOAD_TIMEOUT_MS = 10 * 60_000;

/**
 * The Electron executable, downloaded first if need be. Throws one line if there is none.
 * @returns {string}
 */
export function electronPath() {
  // In a process of its own, because a failed download prints pages of stack traces.
  const { stdout } = spawnSync(process.execPath, ['-p', "require('electron')"], {
    cwd: ROOT,
    encoding: 'utf8',
    timeout: DOWNLOAD_TIMEOUT_MS,
  });
  const path = stdout.trim().split('\n').at(-1);
  if (!path || !existsSync(path)) throw new Error('Electron could not be downloaded.');
  return path;
}

/**
 * Chromium refuses to start its sandbox as root.
 * @returns {string[]}
 */
export function sandboxArgs() {
  return process.getuid?.() === 0 ? ['--no-sandbox'] : [];
}
