import { join } from 'node:path';
import { _electron, type ElectronApplication, type Page } from 'playwright-core';
import { electronPath, sandboxArgs } from '../../scripts/electron.js';
import { ROOT } from '../../scripts/run.js';

const SOFTWARE_WEBGL = ['--ignore-gpu-blocklist', '--enable-unsafe-swiftshader'];

export interface Launched {
  electron: ElectronApplication;
  page: Page;
  /** Uncaught errors and `console.error` lines from the page. */
  errors: string[];
}

/** Launches an Electron app other than LoopLab, and keeps its user data in `folder`. */
export async function launchElectron(
  main: string,
  folder: string,
  env: Record<string, string> = {},
): Promise<Launched> {
  const hold = ['--require', join(ROOT, 'tests/e2e/hold-start.cjs')];
  const userData = `--user-data-dir=${join(folder, 'user-data')}`;
  const electron = await _electron.launch({
    executablePath: electronPath(),
    args: [...hold, main, userData, ...sandboxArgs(), ...SOFTWARE_WEBGL],
    env: { ...(process.env as Record<string, string>), ...env },
  });
  await electron.evaluate('releaseStart()');
  const page = await electron.firstWindow();
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  return { electron, page, errors };
}
