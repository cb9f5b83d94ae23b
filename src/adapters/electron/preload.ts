import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, type IpcMainEvent, ipcMain, type Session, type WebContents } from 'electron';

/** The page waits for the answer, so the script runs before any of its own. */
const CHANNEL = 'looplab:script';
const PRELOAD = `const { ipcRenderer, webFrame } = require('electron');
const script = ipcRenderer.sendSync('${CHANNEL}');
if (script) webFrame.executeJavaScript(script);
`;

const scripts = new Map<WebContents, () => string>();
/** A preload belongs to a whole session, so its other windows ask too, and are given nothing. */
const preloadIds = new Map<Session, string>();
let filePath: string | undefined;

/** Runs a script first in each page that `contents` loads, beside any preload that it has. */
export function runBeforePages(contents: WebContents, script: () => string): () => void {
  const { session } = contents;
  filePath ??= startServing();
  if (!preloadIds.has(session)) {
    preloadIds.set(session, session.registerPreloadScript({ type: 'frame', filePath }));
  }
  scripts.set(contents, script);

  return () => {
    scripts.delete(contents);
    const id = preloadIds.get(session);
    const isInUse = [...scripts.keys()].some(
      (own) => !own.isDestroyed() && own.session === session,
    );
    if (id === undefined || isInUse) return;
    session.unregisterPreloadScript(id);
    preloadIds.delete(session);
  };
}

/** A preload has to be a file. One in this package would be lost when an app is bundled. */
function startServing(): string {
  const folder = mkdtempSync(join(app.getPath('temp'), 'looplab-'));
  const path = join(folder, 'preload.cjs');
  writeFileSync(path, PRELOAD);
  app.once('quit', () => rmSync(folder, { recursive: true, force: true }));
  // This stays, because a page that asked and had no answer would wait for ever.
  ipcMain.on(CHANNEL, (event: IpcMainEvent) => {
    event.returnValue = scripts.get(event.sender)?.() ?? '';
  });
  return path;
}
