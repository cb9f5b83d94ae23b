import { setTimeout as delay } from 'node:timers/promises';
import type { Browser, Page } from './browser.ts';
import type { Devtools } from './devtools.ts';
import { atOnce } from './input/flush.ts';

/** A page that takes longer to leave is hanging. */
const LEAVE_WITHIN_MS = 2000;
/** These belong to the tab, and only a page of the game's origin can clear them. */
const FORGET_TAB_STATE = `if (window === top && origin !== 'null') { window.name = ''; sessionStorage.clear(); }`;

/** A blank tab with a process and storage of its own. */
export interface Tab extends Pick<Page, 'pauseFrames' | 'paintAt'> {
  /** A session that lasts as long as the tab. */
  lasting?: Devtools;
  attach(): Promise<Devtools>;
  /** Undoes all that was set up through `attach`. */
  detach(): Promise<unknown>;
  destroy(): Promise<unknown>;
}

/**
 * A browser whose tabs are wiped and used again. That takes a third of the work of a new one, and
 * the process still has the game's scripts compiled.
 */
export function reusingTabs(newTab: () => Promise<Tab>): Browser {
  const all = new Set<Tab>();
  const free: { tab: Tab; makers?: unknown[] | undefined }[] = [];
  const destroy = async (tab: Tab): Promise<void> => {
    if (all.delete(tab)) await tab.destroy().catch(() => undefined);
  };

  return {
    open: async (): Promise<Page> => {
      const { tab, makers: lastMakers } = free.pop() ?? { tab: await newTab() };
      let makers: unknown[] | undefined;
      all.add(tab);
      const devtools = await tab.attach();
      const wipe = await prepareToWipe(devtools);
      const release = async (): Promise<boolean> => {
        await wipe();
        await tab.detach();
        return true;
      };
      return {
        devtools,
        pauseFrames: tab.pauseFrames,
        paintAt: tab.paintAt,
        // To begin or end this emulation empties the process's cache.
        setViewport: (size) =>
          (tab.lasting ?? devtools).send('Emulation.setDeviceMetricsOverride', {
            ...size,
            deviceScaleFactor: 1,
            mobile: false,
          }),
        sharesScripts: (named) => {
          makers = named;
          return lastMakers?.every((maker, index) => maker === named[index]) ?? false;
        },
        close: async () => {
          const tooLate = delay(LEAVE_WITHIN_MS, false, { ref: false });
          const isWiped = await Promise.race([release().catch(() => false), tooLate]);
          if (isWiped) free.push({ tab, makers });
          else await destroy(tab);
        },
      };
    },
    close: async () => void (await Promise.all([...all].map(destroy))),
  };
}

/** Returns a function that leaves the game and removes all that it stored, or else rejects. */
async function prepareToWipe(devtools: Devtools): Promise<() => Promise<void>> {
  const origins = new Set<string>();
  let hasOtherSites = false;
  devtools.on('Page.frameNavigated', ({ frame }) => {
    if (frame.securityOrigin.startsWith('http')) origins.add(frame.securityOrigin);
  });
  devtools.on('Page.frameDetached', ({ reason }) => {
    hasOtherSites ||= reason === 'swap';
  });
  const [{ identifier }] = await Promise.all([
    devtools.send('Page.addScriptToEvaluateOnNewDocument', { source: FORGET_TAB_STATE }),
    devtools.send('Page.enable'),
  ]);
  devtools.on('Page.domContentEventFired', () => {
    devtools.send('Page.removeScriptToEvaluateOnNewDocument', { identifier }).catch(() => {});
  });

  return async () => {
    if (hasOtherSites) throw new Error('What frames of other sites store is out of reach.');
    const hasLeft = new Promise<void>((resolve) => {
      devtools.on('Page.frameNavigated', ({ frame }) => {
        if (!frame.parentId && frame.url === 'about:blank') resolve();
      });
    });
    await devtools.send('Page.navigate', { url: 'about:blank' });
    await hasLeft;
    await Promise.all([
      // A pointer that stayed would hover over the next game.
      atOnce(
        devtools,
        devtools.send('Input.dispatchMouseEvent', { type: 'mouseMoved', x: -1, y: -1 }),
      ),
      ...[...origins].map((origin) =>
        devtools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' }),
      ),
      devtools.send('Network.clearBrowserCookies'),
      devtools.send('Page.resetNavigationHistory'),
    ]);
  };
}
