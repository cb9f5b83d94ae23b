import { InputError, messageOf } from '../../common/input-error.ts';
import type { Browser, Fence } from '../../game/browser.ts';

const START_TIMEOUT_MS = 60_000;

const SWITCHES = [
  '--autoplay-policy=no-user-gesture-required',
  '--mute-audio',
  // WebGL on a machine with no GPU, as most CI machines are.
  '--enable-unsafe-swiftshader',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
];

/** Starts an installed browser, headless and with a temporary profile. */
export async function launchChromium(
  executablePath: string,
  fence: Fence | undefined,
): Promise<Browser> {
  // It takes half a second to load, which no other command should pay.
  const { chromium } = await import('playwright-core');
  const proxy = fence
    ? [`--proxy-server=${fence.proxy}`, `--proxy-bypass-list=${fence.bypass}`]
    : [];
  const browser = await chromium
    .launch({
      executablePath,
      args: [...SWITCHES, ...proxy],
      // Chromium refuses to start its sandbox as root, which is usual in containers.
      chromiumSandbox: process.getuid?.() !== 0,
      timeout: START_TIMEOUT_MS,
    })
    .catch((error: unknown) => {
      throw new InputError(`Could not start ${executablePath}: ${reasonFor(messageOf(error))}`);
    });

  const context = await browser.newContext({ viewport: null, acceptDownloads: false });
  // A window costs far more than a tab, so this one keeps it open between runs.
  await context.newPage();
  return {
    open: async () => {
      const page = await context.newPage();
      return { devtools: await context.newCDPSession(page), close: () => page.close() };
    },
    close: () => browser.close(),
  };
}

function reasonFor(log: string): string {
  return /sandboxing failed|No usable sandbox/i.test(log)
    ? "its sandbox does not work here. Use your system's own package of Chrome, Chromium or Edge."
    : `is it Chrome, Chromium or Edge? (${log.split('\n')[0]})`;
}
