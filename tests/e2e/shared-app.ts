// Starting Electron costs more than most tests do, so those that need no launch of their own share one.
import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type App, launchApp, PAGE_URL } from './app.ts';

const SCREEN_IDS = { Live: 'live', Compare: 'compare', Power: 'power', 'Your game': 'check' };
export type ScreenName = keyof typeof SCREEN_IDS;

/** The smallest page that the app supports, and the cheapest to draw without a GPU. */
const SMALLEST = { width: 1024, height: 640 };
/** Some room is left for the menu bar. */
const SMALL_WINDOW = {
  bounds: { x: 0, y: 0, width: SMALLEST.width, height: SMALLEST.height + 40 },
};
/** It has the app's bridge and none of its code, so nothing runs or saves there. */
const EMPTY_PAGE = `${PAGE_URL}empty.html`;

/** The settings of a first launch, but in a small window and on this screen. */
export function startingOn(screen: ScreenName) {
  return { window: SMALL_WINDOW, screen: { id: SCREEN_IDS[screen] } };
}

export class SharedApp {
  #app: App | undefined;
  #testFile = '';

  /** Loads the page afresh at 1024x640, with default settings and with only these `kept` values. */
  async open(testFile: string, screen: ScreenName, kept: Record<string, unknown>): Promise<App> {
    // Another file's windows may have taken the focus since.
    if (testFile !== this.#testFile) await this.close();
    this.#testFile = testFile;
    this.#app ??= await launchEmpty();
    const app = this.#app;
    await app.resize(SMALLEST.width, SMALLEST.height);
    await forgetAll(app);
    await app.page.evaluate(
      async ([id, values]) => {
        await looplab.call('settings.save', { name: 'screen', value: { id } });
        for (const [name, value] of Object.entries(values)) {
          const text = JSON.stringify({ format: `looplab-kept-${name}`, version: 1, value });
          await looplab.call('kept.write', { name, bytes: new TextEncoder().encode(text) });
        }
      },
      [SCREEN_IDS[screen], kept] as const,
    );
    app.errors.length = 0;
    await app.page.goto(PAGE_URL);
    await app.page.getByRole('main', { name: screen }).locator('.sidebar').waitFor();
    return app;
  }

  async unload(): Promise<void> {
    await this.#app?.page.goto(EMPTY_PAGE);
  }

  async close(): Promise<void> {
    await this.#app?.close();
    this.#app = undefined;
  }
}

async function launchEmpty(): Promise<App> {
  const app = await launchApp({ settings: startingOn('Your game') });
  await app.page.route(EMPTY_PAGE, (route) =>
    route.fulfill({ contentType: 'text/html', body: '' }),
  );
  await app.page.goto(EMPTY_PAGE);
  return app;
}

async function forgetAll({ page, userDataDir }: App): Promise<void> {
  // Requests are met in their order, so after this read the folder is complete.
  await page.evaluate(() => looplab.call('kept.read', 'nothing'));
  const folder = join(userDataDir, 'kept');
  const kept = existsSync(folder) ? readdirSync(folder).map((file) => basename(file, '.json')) : [];
  await page.evaluate(async (names) => {
    for (const name of names) await looplab.call('kept.write', { name });
    const { value: sections } = await looplab.call('settings.load', undefined);
    for (const name in sections) await looplab.call('settings.save', { name, value: {} });
  }, kept);
}
