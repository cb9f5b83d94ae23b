import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { sandboxArgs } from '../../scripts/electron.js';
import { ROOT } from '../../scripts/run.js';

const UNPACKED = [
  'linux-unpacked/looplab-desktop',
  'linux-arm64-unpacked/looplab-desktop',
  'win-unpacked/LoopLab.exe',
  'mac-arm64/LoopLab.app/Contents/MacOS/LoopLab',
  'mac/LoopLab.app/Contents/MacOS/LoopLab',
];

/** An installed app if LOOPLAB_EXECUTABLE names one, or else the one that `npm run dist` packed. */
function packagedExecutable(): string {
  const path =
    process.env.LOOPLAB_EXECUTABLE ??
    UNPACKED.map((path) => join(ROOT, 'release', path)).find((path) => existsSync(path));
  if (!path) throw new Error('Run `npm run dist` first.');
  return path;
}

export function spawnPackaged(userDataDir: string, args: string[]) {
  const switches = [...sandboxArgs(), `--user-data-dir=${userDataDir}`];
  // The fuses must make the app ignore this, or nothing that follows can work.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  return spawn(packagedExecutable(), [...switches, ...args], { env });
}

/** The fuses shut the debugger out of the main process, so only the page can be driven. */
export async function launchPackaged(userDataDir: string, args: string[]) {
  const child = spawnPackaged(userDataDir, ['--remote-debugging-port=0', ...args]);
  const exited = once(child, 'exit');
  let log = '';
  const endpoint = await new Promise<string>((resolve, reject) => {
    child.stderr.on('data', (text) => {
      log += text;
      const address = log.match(/DevTools listening on (\S+)\s/)?.[1];
      if (address) resolve(address);
    });
    exited.then(() => reject(new Error(`The packaged app did not start.\n${log}`)), reject);
  });
  const close = async () => {
    child.kill();
    await exited;
  };
  try {
    // Playwright waits for ever if it attaches just as the first navigation commits.
    await expect.poll(() => pageTitles(endpoint)).toContain('LoopLab');
    const [context] = (await chromium.connectOverCDP(endpoint)).contexts();
    return { page: context.pages()[0], log: () => log, close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function pageTitles(endpoint: string) {
  const response = await fetch(`http://${new URL(endpoint).host}/json/list`);
  return ((await response.json()) as { title: string }[]).map(({ title }) => title);
}
