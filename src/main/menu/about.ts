import { app, type BrowserWindow, dialog, type MenuItemConstructorOptions } from 'electron';
import { description, license, version } from '../../../package.json';
import icon from '../../../resources/icon.png?asset';

/** For Linux and Windows: GTK's own About box has buttons that lead to empty pages. */
export function aboutItem(window: BrowserWindow): MenuItemConstructorOptions {
  const show = (): Promise<unknown> =>
    dialog.showMessageBox(window, {
      title: `About ${app.name}`,
      message: `${app.name} ${version}`,
      detail: `${description}.\n\n${license} licence. Runs on Electron ${process.versions.electron}.`,
      icon,
    });
  return { id: 'about', label: `&About ${app.name}`, click: show };
}
