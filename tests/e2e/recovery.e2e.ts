import { expect } from '@playwright/test';
import type { App } from './app.ts';
import { expectMovingScene, expectSoon, test } from './fixtures.ts';

/** Kills one of the app's own processes, as the system does when it runs out of memory. */
function kill({ electron }: App, type: 'GPU' | 'Tab') {
  return electron.evaluate(({ app }, type) => {
    const victim = app.getAppMetrics().find((metric) => metric.type === type);
    if (!victim) throw new Error(`The app has no ${type} process.`);
    process.kill(victim.pid, 'SIGKILL');
  }, type);
}

/** Playwright gives up on a page that has crashed, so the main process has to look. */
function textOf({ electron }: App, selector: string) {
  return electron.evaluate(({ BrowserWindow }, selector) => {
    const [{ webContents }] = BrowserWindow.getAllWindows();
    if (webContents.isCrashed() || webContents.isLoading()) return '';
    const text = webContents.executeJavaScript(
      `[...document.querySelectorAll('${selector}')].map((part) => part.innerText).join()`,
    );
    return Promise.race([text, new Promise((resolve) => setTimeout(resolve, 1000, ''))]);
  }, selector);
}

test('a crashed page comes back with a message and the chosen scene', async ({ launch }) => {
  const app = await launch();
  await app.page.getByRole('radio', { name: 'Jumper' }).check();
  await expectMovingScene(app.page);
  await kill(app, 'Tab');
  await expectSoon(() => textOf(app, 'body')).toContain('was reloaded with your settings');
  await expectSoon(() => textOf(app, 'label:has(:checked)')).toContain('Jumper');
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
