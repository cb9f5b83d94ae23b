import { expect } from '@playwright/test';
import type { App } from './app.ts';
import { expectMovingScene, test } from './fixtures.ts';

/** Kills one of the app's own processes, as the system does when it runs out of memory. */
function kill({ electron }: App, type: 'GPU' | 'Tab') {
  return electron.evaluate(({ app }, type) => {
    const victim = app.getAppMetrics().find((metric) => metric.type === type);
    if (!victim) throw new Error(`The app has no ${type} process.`);
    process.kill(victim.pid, 'SIGKILL');
  }, type);
}

/** Playwright gives up on a page that has crashed, so the main process has to look. */
function pageText({ electron }: App) {
  return electron.evaluate(({ BrowserWindow }) => {
    const [{ webContents }] = BrowserWindow.getAllWindows();
    if (webContents.isCrashed() || webContents.isLoading()) return '';
    const text = webContents.executeJavaScript('document.body.innerText');
    return Promise.race([text, new Promise((resolve) => setTimeout(resolve, 1000, ''))]);
  });
}

test('a crashed page comes back with a message', async ({ launch }) => {
  const app = await launch();
  await expectMovingScene(app.page);
  await kill(app, 'Tab');
  await expect.poll(() => pageText(app)).toContain('was reloaded with your settings');
});

test('a page that keeps crashing lets the user quit', async ({ launch }) => {
  const app = await launch();
  await expectMovingScene(app.page);
  const closed = app.electron.waitForEvent('close');
  await app.electron.evaluate(({ BrowserWindow, dialog }) => {
    dialog.showMessageBox = async (_window, { buttons }) => ({ response: buttons.indexOf('Quit') });
    const [{ webContents }] = BrowserWindow.getAllWindows();
    const crash = () => process.kill(webContents.getOSProcessId(), 'SIGKILL');
    webContents.on('did-navigate', crash);
    crash();
  });
  await closed;
});

test('the scene moves again after the GPU process crashes, twice', async ({ launch }) => {
  const app = await launch();
  await expectMovingScene(app.page);
  const scene = app.page.locator('canvas').first();
  for (let crash = 0; crash < 2; crash++) {
    await scene.evaluate((canvas) => {
      canvas.dataset.restored = 'no';
      canvas.addEventListener('webglcontextrestored', () => {
        canvas.dataset.restored = 'yes';
      });
    });
    await kill(app, 'GPU');
    await expect(app.page.getByText('The graphics process stopped')).toBeVisible();
    await expect(scene).toHaveAttribute('data-restored', 'yes');
    await expectMovingScene(app.page);
  }
});
