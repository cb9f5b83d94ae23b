import { after, prototypesOf } from '../../../game/page/patch.ts';
import { GLS, PENS } from './scope.ts';
import { gate, tap } from './tap.ts';
import type { DrawCall } from './webgl/context.ts';

/** Where each way of drawing has the parts of a `DrawCall` among its arguments, if it has them. */
export const GL_DRAWS: Record<string, Partial<Omit<DrawCall, 'mode'>>> = {
  drawArrays: { first: 1, count: 2 },
  drawArraysInstanced: { first: 1, count: 2, instances: 3 },
  drawArraysInstancedANGLE: { first: 1, count: 2, instances: 3 },
  drawArraysInstancedBaseInstanceWEBGL: { first: 1, count: 2 },
  drawElements: {},
  drawElementsInstanced: { instances: 4 },
  drawElementsInstancedANGLE: { instances: 4 },
  drawElementsInstancedBaseVertexBaseInstanceWEBGL: {},
  drawRangeElements: {},
  multiDrawArraysWEBGL: {},
  multiDrawArraysInstancedWEBGL: {},
  multiDrawArraysInstancedBaseInstanceWEBGL: {},
  multiDrawElementsWEBGL: {},
  multiDrawElementsInstancedWEBGL: {},
  multiDrawElementsInstancedBaseVertexBaseInstanceWEBGL: {},
};
export const GL_PAINTS = ['clear', 'clearBufferfv', 'clearBufferfi', 'blitFramebuffer'];
const CANVAS_DRAWS = [
  ...['clearRect', 'drawImage', 'putImageData'],
  ...['fill', 'stroke'].flatMap((style) => [style, `${style}Rect`, `${style}Text`]),
];

/** Calls `onDraw` before each call that draws on any canvas. WebGL draws nothing while `skipsGl`. */
export function watchDrawCalls(onDraw: () => void, skipsGl: () => boolean): void {
  const gateAll = (owner: object, names: string[], skips?: () => boolean): void => {
    for (const name of names) {
      gate(owner, name, () => {
        onDraw();
        return !skips?.();
      });
    }
  };
  const extensions = new WeakSet<object>();
  for (const pen of PENS) gateAll(pen, CANVAS_DRAWS);
  for (const gl of GLS) {
    gateAll(gl, [...Object.keys(GL_DRAWS), ...GL_PAINTS], skipsGl);
    after(gl, 'getExtension', (_gl, _args, extension) => {
      if (!(extension instanceof Object) || extensions.has(extension)) return;
      extensions.add(extension);
      gateAll(extension, Object.keys(GL_DRAWS), skipsGl);
    });
  }
  for (const gpu of prototypesOf('GPUCanvasContext')) tap(gpu, 'getCurrentTexture', onDraw);
  for (const bitmaps of prototypesOf('ImageBitmapRenderingContext')) {
    tap(bitmaps, 'transferFromImageBitmap', onDraw);
  }
}
