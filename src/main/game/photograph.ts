import { nativeImage } from 'electron';
import { type Clip, JPEG_QUALITY } from '../../game/browser.ts';
import type { Devtools } from '../../game/devtools.ts';

/** Cuts the picture here: asking an offscreen window for a part can crash Electron's GPU process. */
export async function photograph(devtools: Devtools, clip: Clip): Promise<string> {
  const { cssLayoutViewport: view } = await devtools.send('Page.getLayoutMetrics');
  const { data } = await devtools.send('Page.captureScreenshot', { optimizeForSpeed: true });
  const whole = nativeImage.createFromBuffer(Buffer.from(data, 'base64'));
  const part = whole.crop({
    x: Math.round(clip.x - view.pageX),
    y: Math.round(clip.y - view.pageY),
    width: Math.round(clip.width),
    height: Math.round(clip.height),
  });
  const shown = part.isEmpty() ? whole : part;
  const width = Math.round(shown.getSize().width * clip.scale);
  return shown.resize({ width }).toJPEG(JPEG_QUALITY).toString('base64');
}
