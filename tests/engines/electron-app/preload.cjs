require('electron').contextBridge.exposeInMainWorld('ownPreload', 'ran');
