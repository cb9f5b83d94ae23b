import { app, type BrowserWindow, dialog } from 'electron';
import type { ServiceContext } from '../services.ts';

/** A page that crashes again this soon may do so for ever, so the user is asked what to do. */
const CRASH_LOOP_MS = 10_000;

export function prepare(): void {
  // After a GPU crash, Chromium would otherwise deny the page WebGL until the app restarts.
  app.disableDomainBlockingFor3DAPIs();
}

export function start({ window, notify }: ServiceContext): void {
  let lastCrashMs = Number.NEGATIVE_INFINITY;

  window.webContents.on('render-process-gone', async (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    const isLooping = performance.now() - lastCrashMs < CRASH_LOOP_MS;
    lastCrashMs = performance.now();
    if (isLooping && !(await wantsAnotherTry(window, reason))) return app.quit();
    // Reloading from within the event crashes the main process.
    setImmediate(() => {
      if (window.isDestroyed()) return;
      notify(`The window stopped (${reason}) and was reloaded with your settings.`, 'error');
      window.webContents.reload();
    });
  });

  // Chromium starts a new GPU process by itself, and the page restores its lost context.
  app.on('child-process-gone', (_event, { type, reason }) => {
    if (type !== 'GPU' || reason === 'clean-exit') return;
    notify(`The graphics process stopped (${reason}) and was started again.`, 'info');
  });
}

async function wantsAnotherTry(window: BrowserWindow, reason: string): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: `The window stopped again (${reason}).`,
    detail: 'Your settings are saved.',
    buttons: ['Try Again', 'Quit'],
    cancelId: 1,
  });
  return response === 0;
}
