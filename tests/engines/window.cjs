// An Electron app that is only an empty window, for a test to load games into.
const { app, BrowserWindow } = require('electron');

app.whenReady().then(() => new BrowserWindow({ width: 400, height: 300 }).loadURL('about:blank'));
