// Leaves the calls to a test.
const { app, BrowserWindow } = require('electron');
const { savePower } = require('looplab/electron');

function open(modeOrPolicy, webPreferences) {
  const window = new BrowserWindow({ webPreferences });
  const saver = modeOrPolicy && savePower(window, modeOrPolicy);
  window.loadFile('index.html');
  return { window, saver };
}

Object.assign(globalThis, { open, savePower });
app.whenReady().then(() => {
  Object.assign(globalThis, open('balanced', { preload: `${app.getAppPath()}/preload.cjs` }));
});
