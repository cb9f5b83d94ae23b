// Keeps the app from opening its window until the test calls `releaseStart`. Playwright waits for
// ever if it attaches just as the first navigation commits.
const { app } = require('electron');

// The app would take this file's name for something to open.
process.argv.splice(process.argv.indexOf('--require'), 2);

const ready = app.whenReady();
const released = new Promise((resolve) => {
  globalThis.releaseStart = resolve;
});
app.whenReady = () => ready.then(() => released);
