// A bare Electron app, which shows the address that it is given, or an empty page.
const { app, BrowserWindow } = require('electron');

const url = process.argv.findLast((argument) => argument.startsWith('http:')) ?? 'about:blank';
app.whenReady().then(() => new BrowserWindow().loadURL(url));
