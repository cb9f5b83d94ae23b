import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { _electron } from 'playwright-core';
import { electronPath, sandboxArgs } from '../../scripts/electron.js';
import { removeFolder, temporaryFolder } from '../../tests/e2e/app.ts';
import { cpuTimeMs } from '../electron.ts';

export interface Browser {
  /** CPU time used so far by all of its processes, where that can be read. */
  cpuTimeMs(): Promise<number | undefined>;
  close(): Promise<void>;
}

/** It runs at the rate of the screen. */
export async function openElectron(url: string): Promise<Browser> {
  const profile = temporaryFolder();
  const electron = await _electron.launch({
    executablePath: electronPath(),
    args: [
      join(import.meta.dirname, 'window.cjs'),
      ...sandboxArgs(),
      `--user-data-dir=${profile}`,
      url,
    ],
  });
  return {
    cpuTimeMs: () => cpuTimeMs({ electron }),
    async close() {
      await electron.close();
      removeFolder(profile);
    },
  };
}

/** It needs no screen, and runs at the rate that it is told to. */
export async function openFirefox(url: string, program: string, hz: number): Promise<Browser> {
  const profile = temporaryFolder();
  writeFileSync(join(profile, 'user.js'), `user_pref('layout.frame_rate', ${hz});\n`);
  const firefox = spawn(program, ['--headless', '--offline', '--profile', profile, url], {
    stdio: 'ignore',
  });
  await once(firefox, 'spawn');
  return {
    cpuTimeMs: async () => undefined,
    async close() {
      firefox.kill();
      await once(firefox, 'exit');
      removeFolder(profile);
    },
  };
}
