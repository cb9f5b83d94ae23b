import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { type PreloadApi, WIRE } from '../bridge/wire.ts';

const api: PreloadApi = {
  call: (name, input) => ipcRenderer.invoke(WIRE.call, name, input),
  listen: (listener) => {
    ipcRenderer.on(WIRE.topic, (_event, name, payload) => listener(name, payload));
    ipcRenderer.send(WIRE.ready);
  },
  drop: (file) => ipcRenderer.send(WIRE.drop, webUtils.getPathForFile(file)),
};
contextBridge.exposeInMainWorld('looplab', api);

// A MessagePort cannot cross the context bridge, so the page posts it to its own window.
window.addEventListener('message', ({ source, data, ports }) => {
  if (source === window && data?.wire === WIRE.port) {
    ipcRenderer.postMessage(WIRE.port, data.name, [...ports]);
  }
});
