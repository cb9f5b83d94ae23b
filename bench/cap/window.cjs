// A bare Electron app, which shows the address that it is given.
const { app, BrowserWindow } = require('electron');

app.whenReady().then(() => new BrowserWindow().loadURL(process.argv.at(-1)));
