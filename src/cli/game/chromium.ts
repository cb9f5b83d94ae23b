import type { Browser, Fence } from '../../game/browser.ts';
import type { Devtools } from '../../game/devtools.ts';
import { reusingTabs, type Tab } from '../../game/tabs.ts';
import { startBrowser } from './browser-process.ts';

/** Starts an installed browser, headless and with a temporary profile. */
export async function launchChromium(
  executablePath: string,
  fence: Fence | undefined,
  moreSwitches: string[] = [],
): Promise<Browser & { devtools: Devtools }> {
  const { devtools, close } = await startBrowser(executablePath, fence, moreSwitches);
  // A link can open a tab, which would run on beside the game and hide it.
  devtools.on('Target.targetCreated', ({ targetInfo: { openerId, targetId } }) => {
    if (openerId) devtools.send('Target.closeTarget', { targetId }).catch(() => undefined);
  });
  await devtools.send('Target.setDiscoverTargets', { discover: true, filter: [{ type: 'page' }] });
  return { open: reusingTabs(() => newTab(devtools)).open, close, devtools };
}

/** In a browser context of its own, which keeps its storage in memory. */
async function newTab(browser: Devtools): Promise<Tab> {
  const context = await browser.send('Target.createBrowserContext', {});
  await browser.send('Browser.setDownloadBehavior', { ...context, behavior: 'deny' });
  const target = await browser.send('Target.createTarget', { ...context, url: 'about:blank' });
  const { windowId } = await browser.send('Browser.getWindowForTarget', target);
  const minimise = (isMinimised: boolean): Promise<unknown> => {
    const windowState = isMinimised ? 'minimized' : 'normal';
    return browser.send('Browser.setWindowBounds', { windowId, bounds: { windowState } });
  };
  const attach = async (): Promise<Devtools> =>
    browser.attached(
      (await browser.send('Target.attachToTarget', { ...target, flatten: true })).sessionId,
    );
  let sessionId = '';
  return {
    lasting: await attach(),
    // Elsewhere there is a GPU to composite with, and a real window system behind a headless window.
    pauseFrames: process.platform === 'linux' ? minimise : undefined,
    attach: async () => {
      const devtools = await attach();
      ({ sessionId } = devtools);
      return devtools;
    },
    detach: () => browser.send('Target.detachFromTarget', { sessionId }),
    destroy: () => browser.send('Target.disposeBrowserContext', context),
  };
}
