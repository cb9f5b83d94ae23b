import { randomUUID } from 'node:crypto';
import {
  BrowserWindow,
  type BrowserWindowConstructorOptions,
  type Session,
  session,
  type WebContents,
} from 'electron';
import {
  type Browser,
  type Fence,
  type Page,
  QUICK_WARM_UP,
  UNSTEADY_FEATURES,
} from '../../game/browser.ts';
import { type Devtools, DevtoolsConnection } from '../../game/devtools.ts';
import { reusingTabs, type Tab } from '../../game/tabs.ts';

/** A game may take the mouse and the screen while it is played, and nothing else. */
const GAME_PERMISSIONS = ['pointerLock', 'fullscreen'];

/** Nobody watches a check, but clicks and pictures each wait for a paint. */
const PAINT_FPS = 20;
/** Chromium drops input until a page has painted, and a check may be seconds into the game by then. */
const EARLY_INPUT = '--allow-pre-commit-input';
const PAGE_SWITCHES = [EARLY_INPUT, QUICK_WARM_UP, `--disable-features=${UNSTEADY_FEATURES}`];

/** Checks games in the app's own Electron, in windows that are never shown. */
export async function launchElectron(fence: Fence | undefined): Promise<Browser> {
  return reusingTabs(async () => {
    const profile = await gameProfile(fence, []);
    const webPreferences = { offscreen: true, additionalArguments: PAGE_SWITCHES };
    const window = await openWindow(profile, { show: false, webPreferences });
    const contents = window.webContents;
    const tab = tabOf(window, profile);
    return {
      ...tab,
      attach: () => {
        contents.setFrameRate(PAINT_FPS);
        return tab.attach();
      },
      paintAt: (fps) => contents.setFrameRate(fps),
    };
  });
}

/** A window whose frames reach the screen, and that only a script can play in. */
export async function openShownTab(
  fence: Fence | undefined,
  size: { width: number; height: number },
  title: string,
): Promise<Tab & { window: BrowserWindow }> {
  const profile = await gameProfile(fence, []);
  const fixed = { resizable: false, minimizable: false, closable: false, focusable: false };
  const webPreferences = { additionalArguments: [EARLY_INPUT] };
  const how = { ...size, ...fixed, title, useContentSize: true, show: false, webPreferences };
  const window = await openWindow(profile, how);
  window.on('page-title-updated', (event) => event.preventDefault());
  window.setIgnoreMouseEvents(true);
  window.showInactive();
  return { ...tabOf(window, profile), window };
}

function tabOf(window: BrowserWindow, profile: Session): Tab {
  const contents = window.webContents;
  contents.setAudioMuted(true);
  return {
    attach: async () => devtoolsOf(contents),
    detach: async () => contents.debugger.removeAllListeners().detach(),
    destroy: async () => {
      destroy(window);
      await profile.clearData();
    },
  };
}

/** A window to play a game in. It stays on the origin of `url`. */
export async function openPlayWindow(
  fence: Fence | undefined,
  url: string,
  options: BrowserWindowConstructorOptions,
): Promise<GameWindow> {
  const window = await openWindow(await gameProfile(fence, GAME_PERMISSIONS), options);
  window.on('page-title-updated', (event) => event.preventDefault());
  window.webContents.on('will-navigate', (event) => {
    if (new URL(event.url).origin !== new URL(url).origin) event.preventDefault();
  });
  return { window, devtools: devtoolsOf(window.webContents), close: async () => destroy(window) };
}

interface GameWindow extends Pick<Page, 'devtools' | 'close'> {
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
): Promise<BrowserWindow> {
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
  return window;
}

function destroy(window: BrowserWindow): void {
  if (!window.isDestroyed()) window.destroy();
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
  const connection = new DevtoolsConnection(async (...call) => link.sendCommand(...call));
  link.on('message', (_event, ...message) => connection.dispatch(...message));
  return connection.devtools();
}
