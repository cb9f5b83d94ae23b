import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { npm } from './run.js';

/**
 * @param {string} path
 * @returns {any}
 */
function readJson(path) {
  try {
    return JSON.parse(readFileSync(path, 'utf8'));
  } catch {
    return undefined;
  }
}

/**
 * Whether every package that the lock file requires is there, at its locked version. File times
 * would not do: checking out a branch changes them.
 * @param {string} folder
 * @returns {boolean}
 */
export function isInstalled(folder) {
  /** @type {Record<string, { version?: string, optional?: boolean }>} */
  const locked = readJson(join(folder, 'package-lock.json')).packages;
  return Object.entries(locked).every(
    ([path, { version, optional }]) =>
      path === '' || optional || readJson(join(folder, path, 'package.json'))?.version === version,
  );
}

/** @param {string} folder */
export function installIfStale(folder) {
  if (isInstalled(folder)) return;
  console.error(`Installing dependencies in ${folder} ...`);
  // The tools are development dependencies, which NODE_ENV=production would leave out.
  npm('ci --include=dev', folder);
}
