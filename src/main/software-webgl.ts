import { existsSync, readdirSync } from 'node:fs';
import { app } from 'electron';

/** Gives WebGL to a computer with no GPU. One that has a GPU still uses it. */
export function allowSoftwareWebGl(): void {
  app.commandLine.appendSwitch('enable-unsafe-swiftshader');
  if (process.platform !== 'linux') return;
  // Chromium's blocklist rules out Mesa's llvmpipe, which draws twice as fast as SwiftShader.
  app.commandLine.appendSwitch('ignore-gpu-blocklist');
  // llvmpipe would then draw the rest of the window too, which Chromium does faster by itself.
  if (!hasGpuDevice()) app.commandLine.appendSwitch('disable-gpu-compositing');
}

/** Switches are needed before Chromium has looked for a GPU, so this asks the kernel. */
function hasGpuDevice(): boolean {
  // NVIDIA's own driver and WSL may have no render node.
  if (existsSync('/dev/nvidiactl') || existsSync('/dev/dxg')) return true;
  try {
    return readdirSync('/dev/dri').some((name) => name.startsWith('renderD'));
  } catch {
    return false;
  }
}
