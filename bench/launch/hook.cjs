// Loaded into Electron ahead of the app, which is otherwise untouched. It adds a preload to the
// app's window, and prints each stage of the launch as it happens.
const { join } = require('node:path');
const { app } = require('electron');

// The app would take this file's name for something to open.
process.argv.splice(process.argv.indexOf('--require'), 2);

function reached(stage, timeMs = Date.now()) {
  console.log(`stage ${stage} ${timeMs}`);
}

app.once('session-created', (session) => {
  session.registerPreloadScript({ type: 'frame', filePath: join(__dirname, 'preload.cjs') });
});
app.once('browser-window-created', (_event, window) => {
  window.once('show', () => reached('window'));
  window.webContents.once('dom-ready', () => reached('page'));
  window.webContents.ipc.once('scene-moving', (_event, timeMs) => {
    reached('scene', timeMs);
    app.quit();
  });
});
