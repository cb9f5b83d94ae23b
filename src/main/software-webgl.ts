import { app } from 'electron';

/** Gives WebGL to a computer with no GPU. One that has a GPU still uses it. */
export function allowSoftwareWebGl(): void {
  // Chromium's blocklist rules out Mesa's llvmpipe, which draws twice as fast as SwiftShader.
  if (process.platform === 'linux') app.commandLine.appendSwitch('ignore-gpu-blocklist');
  app.commandLine.appendSwitch('enable-unsafe-swiftshader');
}
