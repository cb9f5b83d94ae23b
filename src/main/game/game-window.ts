import { randomUUID } from 'node:crypto';
import {
  BrowserWindow,
  type BrowserWindowConstructorOptions,
  type Session,
  session,
  type WebContents,
} from 'electron';
import type { Browser, Devtools, Fence, Page } from '../../game/browser.ts';

/** A game may take the mouse and the screen while it is played, and nothing else. */
const GAME_PERMISSIONS = ['pointerLock', 'fullscreen'];

/** Nobody watches a check, but clicks and pictures each wait for a paint. */
const PAINT_FPS = 20;
/** Chromium drops input until a page has painted, and a check may be seconds into the game by then. */
const EARLY_INPUT = '--allow-pre-commit-input';

/** Checks games in the app's own Electron, in windows that are never shown. */
export async function launchElectron(fence: Fence | undefined): Promise<Browser> {
  const profile = await gameProfile(fence, []);
  return {
    open: async () => {
      const webPreferences = { offscreen: true, additionalArguments: [EARLY_INPUT] };
      const page = await openWindow(profile, { show: false, webPreferences });
      page.window.webContents.setAudioMuted(true);
      page.window.webContents.setFrameRate(PAINT_FPS);
      return page;
    },
    close: () => profile.clearData(),
  };
}

/** A window to play a game in. It stays on the origin of `url`. */
export async function openPlayWindow(
  fence: Fence | undefined,
  url: string,
  options: BrowserWindowConstructorOptions,
): Promise<GameWindow> {
  const page = await openWindow(await gameProfile(fence, GAME_PERMISSIONS), options);
  page.window.on('page-title-updated', (event) => event.preventDefault());
  page.window.webContents.on('will-navigate', (event) => {
    if (new URL(event.url).origin !== new URL(url).origin) event.preventDefault();
  });
  return page;
}

interface GameWindow extends Page {
  window: BrowserWindow;
}

/** A profile that lives in memory, and has none of the app's protocol, bridge or storage. */
async function gameProfile(fence: Fence | undefined, permissions: string[]): Promise<Session> {
  const profile = session.fromPartition(`game-${randomUUID()}`);
  if (fence) await profile.setProxy({ proxyRules: fence.proxy, proxyBypassRules: fence.bypass });
  profile.setPermissionCheckHandler((_contents, permission) => permissions.includes(permission));
  profile.setPermissionRequestHandler((_contents, permission, answer) =>
    answer(permissions.includes(permission)),
  );
  profile.setSpellCheckerLanguages([]);
  profile.on('will-download', (event) => event.preventDefault());
  return profile;
}

async function openWindow(
  profile: Session,
  options: BrowserWindowConstructorOptions,
): Promise<GameWindow> {
  const window = new BrowserWindow({
    ...options,
    backgroundColor: 'white',
    webPreferences: {
      ...options.webPreferences,
      session: profile,
      sandbox: true,
      contextIsolation: true,
      disableDialogs: true,
      spellcheck: false,
      backgroundThrottling: false,
    },
  });
  const contents = window.webContents;
  keepUntilDestroyed(contents);
  window.removeMenu();
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
  // The debugger does not answer until there is a page.
  await contents.loadURL('about:blank');
  return {
    window,
    devtools: devtoolsOf(contents),
    close: async () => {
      if (!window.isDestroyed()) window.destroy();
    },
  };
}

const living = new Set<WebContents>();

/**
 * A window's contents are destroyed a moment after it is. Electron 39 can abort the whole app, with
 * "Invoke in DisallowJavascriptExecutionScope", if it collects them before that.
 */
function keepUntilDestroyed(contents: WebContents): void {
  living.add(contents);
  contents.once('destroyed', () => setImmediate(() => living.delete(contents)));
}

function devtoolsOf({ debugger: link }: WebContents): Devtools {
  link.attach();
  const on = (name: string, listener: (params: unknown) => void): void => {
    link.on('message', (_event, method, params) => method === name && listener(params));
  };
  link.setMaxListeners(0);
  // Electron does not type the protocol.
  return {
    send: async (method, params) => link.sendCommand(method, params),
    on: on as unknown as Devtools['on'],
  };
}
