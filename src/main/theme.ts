import { type BrowserWindow, nativeTheme } from 'electron';
import { appearance } from './appearance.ts';
import type { SettingsStore } from './settings/store.ts';

/** The page's own backgrounds, so that nothing flashes before it paints or while it resizes. */
const BACKGROUND = { dark: '#14171c', light: '#f4f5f7' };

/** The page only follows `prefers-color-scheme`, which Electron sets from the chosen theme. */
export function followTheme(window: BrowserWindow, settings: SettingsStore): void {
  const choose = (): void => {
    nativeTheme.themeSource = settings.get(appearance).theme;
  };
  const paint = (): void =>
    window.setBackgroundColor(nativeTheme.shouldUseDarkColors ? BACKGROUND.dark : BACKGROUND.light);

  choose();
  paint();
  settings.watch(appearance, choose);
  nativeTheme.on('updated', paint);
  window.on('closed', () => nativeTheme.off('updated', paint));
}
