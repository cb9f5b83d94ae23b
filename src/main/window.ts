import { app, BrowserWindow, type Rectangle, screen } from 'electron';
import icon from '../../resources/icon.png?asset';
import type { SettingsStore } from './settings/store.ts';
import { followTheme } from './theme.ts';
import { fitInto, windowPlace } from './window-place.ts';

/** The smallest page on which nothing is clipped. */
const MIN_CONTENT = { width: 1024, height: 640 };
/** Fits a 1440x900 laptop, with room for its dock or task bar. */
const FIRST_SIZE = { width: 1360, height: 820 };
/** A drag reports every pixel; only where it ends is worth a write. */
const SETTLE_MS = 500;

export function createWindow(settings: SettingsStore, preload: string): BrowserWindow {
  const { bounds, maximized } = settings.get(windowPlace);
  const window = new BrowserWindow({
    ...startingBounds(bounds),
    title: app.name,
    icon,
    show: false,
    webPreferences: {
      preload,
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    },
  });
  followTheme(window, settings);
  keepContentVisible(window);
  rememberPlace(window, settings);
  if (maximized) window.maximize();
  window.show();
  return window;
}

/** The display that the window was last on may be gone, or smaller. */
function startingBounds(saved: Rectangle | undefined): Rectangle {
  if (saved) return fitInto(screen.getDisplayMatching(saved).workArea, saved);
  const area = screen.getPrimaryDisplay().workArea;
  return fitInto(area, {
    x: area.x + Math.round((area.width - FIRST_SIZE.width) / 2),
    y: area.y + Math.round((area.height - FIRST_SIZE.height) / 2),
    ...FIRST_SIZE,
  });
}

/** A minimum size counts the frame and the menu bar, which are known once the page loads. */
function keepContentVisible(window: BrowserWindow): void {
  window.webContents.once('dom-ready', () => {
    const outer = window.getBounds();
    const inner = window.getContentBounds();
    window.setMinimumSize(
      MIN_CONTENT.width + outer.width - inner.width,
      MIN_CONTENT.height + outer.height - inner.height,
    );
  });
}

function rememberPlace(window: BrowserWindow, settings: SettingsStore): void {
  let timer: NodeJS.Timeout | undefined;
  const save = (): void => {
    clearTimeout(timer);
    settings.set(windowPlace, {
      bounds: window.getNormalBounds(),
      maximized: window.isMaximized(),
    });
  };
  const saveOnceSettled = (): void => {
    clearTimeout(timer);
    timer = setTimeout(save, SETTLE_MS);
  };
  window.on('move', saveOnceSettled);
  window.on('resize', saveOnceSettled);
  window.on('close', save);
  window.on('closed', () => clearTimeout(timer));
}
