// Reports the moment when the scene is moving on screen.
const { contextBridge, ipcRenderer } = require('electron');

function watchDrawing(report) {
  // Drawing runs ahead of the screen. Xvfb's pixels change for the second time at about this frame.
  const FRAMES = 4;
  const { prototype } = WebGL2RenderingContext;
  const { drawElements } = prototype;
  const frames = new Set();
  prototype.drawElements = function (...args) {
    if (frames.add(document.timeline.currentTime).size === FRAMES) {
      prototype.drawElements = drawElements;
      report(Date.now());
    }
    return drawElements.apply(this, args);
  };
}

contextBridge.executeInMainWorld({
  func: watchDrawing,
  args: [(timeMs) => ipcRenderer.send('scene-moving', timeMs)],
});
