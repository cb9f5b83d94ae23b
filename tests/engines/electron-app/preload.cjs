const { contextBridge, webFrame } = require('electron');

contextBridge.exposeInMainWorld('ownPreload', 'ran');
// No script of a page's can run sooner than this.
webFrame.executeJavaScript('globalThis.earliestFrame = requestAnimationFrame');
