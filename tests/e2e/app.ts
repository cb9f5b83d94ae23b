// Launches the real Electron app, for tests and benchmarks alike. Build it first.
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, type ElectronApplication, type Page } from 'playwright-core';
import { electronPath, sandboxArgs } from '../../scripts/electron.js';
import { ROOT } from '../../scripts/run.js';
import { formatSettings } from '../../src/bridge/settings-format.ts';

export const PAGE_URL = 'looplab://app/';
const HOLD_START = join(ROOT, 'tests/e2e/hold-start.cjs');

export interface LaunchOptions {
  /** Switches, and files to open. */
  args?: string[];
  env?: Record<string, string>;
  /** A folder that outlives the app, to try a restart. Otherwise a fresh one is made and removed. */
  userDataDir?: string;
  /** Sections of the settings to start with, unless the folder has settings of its own. */
  settings?: Record<string, unknown>;
}

export interface App {
  electron: ElectronApplication;
  page: Page;
  userDataDir: string;
  /** Uncaught errors and `console.error` lines from the page, policy violations included. */
  errors: string[];
  /** Sets the size of the page, and waits until it has it. */
  resize(width: number, height: number): Promise<void>;
  /** Chooses a menu item by its id: 'compare', 'pause', 'open', 'theme-light' and so on. */
  clickMenu(id: string): Promise<void>;
  /** From now on, every Open dialog answers with these paths. None means Cancel. */
  stubOpenDialog(...paths: string[]): Promise<void>;
  /** From now on, every Save dialog answers with this path. None means Cancel. */
  stubSaveDialog(path?: string): Promise<void>;
  close(): Promise<void>;
}

export function temporaryFolder(): string {
  return mkdtempSync(join(tmpdir(), 'looplab-'));
}

export function removeFolder(path: string): void {
  rmSync(path, { recursive: true, force: true, maxRetries: 5 });
}

/** The arguments that make Electron run this checkout. */
export function appArgs(userDataDir: string): string[] {
  return [ROOT, ...sandboxArgs(), `--user-data-dir=${userDataDir}`];
}

export async function launchApp(options: LaunchOptions = {}): Promise<App> {
  if (!existsSync(join(ROOT, 'out/main/index.js'))) throw new Error('Run `npm run build` first.');
  const userDataDir = options.userDataDir ?? temporaryFolder();
  const settingsPath = join(userDataDir, 'settings.json');
  if (options.settings && !existsSync(settingsPath)) {
    mkdirSync(userDataDir, { recursive: true });
    writeFileSync(settingsPath, formatSettings(options.settings));
  }
  const electron = await _electron.launch({
    executablePath: electronPath(),
    args: ['--require', HOLD_START, ...appArgs(userDataDir), ...(options.args ?? [])],
    env: { ...(process.env as Record<string, string>), ...options.env },
    // Playwright would otherwise force the light theme.
    colorScheme: null,
  });
  await electron.evaluate('releaseStart()');
  const page = await electron.firstWindow();
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.waitForURL(PAGE_URL);

  return {
    electron,
    page,
    userDataDir,
    errors,
    resize: async (width, height) => {
      const window = await electron.browserWindow(page);
      await window.evaluate((own, size) => own.setContentSize(size.width, size.height), {
        width,
        height,
      });
      await page.waitForFunction(
        ([w, h]) => innerWidth === w && innerHeight === h,
        [width, height],
      );
    },
    clickMenu: (id) =>
      electron.evaluate(({ Menu }, id) => {
        const item = Menu.getApplicationMenu()?.getMenuItemById(id);
        if (!item) throw new Error(`The menu has no item "${id}".`);
        item.click();
      }, id),
    stubOpenDialog: (...filePaths) =>
      electron.evaluate(({ dialog }, filePaths) => {
        dialog.showOpenDialog = async () => ({ canceled: filePaths.length === 0, filePaths });
      }, filePaths),
    stubSaveDialog: (filePath = '') =>
      electron.evaluate(({ dialog }, filePath) => {
        dialog.showSaveDialog = async () => ({ canceled: filePath === '', filePath });
      }, filePath),
    close: async () => {
      await electron.close();
      if (!options.userDataDir) removeFolder(userDataDir);
    },
  };
}
