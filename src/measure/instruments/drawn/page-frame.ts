import type { Track } from './track.ts';

/** How places within a canvas or an element turn into the page's, where that can be told. */
export function pageFrameOf(container: object | undefined): Track['frame'] {
  const element = container && 'canvas' in container ? container.canvas : container;
  if (!globalThis.Element || !(element instanceof Element) || !element.isConnected)
    return undefined;
  const { x, y, width, height } = element.getBoundingClientRect();
  const isCanvas = element instanceof HTMLCanvasElement && element.width * element.height > 0;
  return isCanvas ? [x, y, width / element.width, height / element.height] : [x, y, 1, 1];
}
