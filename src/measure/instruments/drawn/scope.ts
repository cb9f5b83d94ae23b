// What there is to draw with in this global. A worker has no DOM, and only offscreen canvases.

import { prototypesOf } from '../../../game/page/patch.ts';

export type Canvas = HTMLCanvasElement | OffscreenCanvas;
export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
export type Gl = WebGLRenderingContext | WebGL2RenderingContext;

export const CANVASES = prototypesOf<Canvas>('HTMLCanvasElement', 'OffscreenCanvas');
export const PENS = prototypesOf<Pen>(
  'CanvasRenderingContext2D',
  'OffscreenCanvasRenderingContext2D',
);

export const GLS = prototypesOf<Gl>('WebGLRenderingContext', 'WebGL2RenderingContext');

/** An offscreen canvas does not tell, and may stand for one in the page. */
export function isShown(canvas: Canvas): boolean {
  return !('isConnected' in canvas) || canvas.isConnected;
}
