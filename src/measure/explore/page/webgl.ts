import { partOf } from '../../../game/page/heap.ts';
import { after, wrap } from '../../../game/page/patch.ts';
import type { Session } from '../../../game/page/session.ts';
import { mix, type Sketch } from './sketch.ts';

/** Where each draw call is given its number of vertices. */
const COUNT_AT = {
  drawArrays: 2,
  drawElements: 1,
  drawRangeElements: 3,
  drawArraysInstanced: 2,
  drawElementsInstanced: 1,
};

type Gl = WebGLRenderingContext;

/** Notes what each WebGL draw call is given. Pictures that nobody will see are not drawn. */
export function watchWebgl(session: Session, sketch: Sketch): void {
  const sizes = new WeakMap<WebGLTexture, string>();
  let texture: WebGLTexture | null = null;
  let given = 0;
  const give = (value: unknown): void => {
    given = mix(given, value);
  };

  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const name of Object.keys(prototype).filter((key) => /^uniform(\d|Matrix)/.test(key))) {
      const listAt = name.includes('Matrix') ? 2 : 1;
      after(prototype, name, (_gl, args) => {
        give(name.endsWith('v') ? partOf(args[listAt], args[listAt + 1], args[listAt + 2]) : args);
      });
    }
    after(prototype, 'bufferData', (_gl, [, data, , from, count]) =>
      give(partOf(data, from, count)),
    );
    after(prototype, 'bufferSubData', (_gl, [, , data, from, count]) =>
      give(partOf(data, from, count)),
    );
    after<Gl, [number, WebGLTexture | null]>(prototype, 'bindTexture', (_gl, [, bound]) => {
      texture = bound ?? texture;
    });
    for (const name of ['texImage2D', 'texStorage2D', 'compressedTexImage2D']) {
      after(prototype, name, (_gl, args) => {
        const { width = args[3], height = args[4] } = Object(args.at(-1));
        if (texture && !sizes.has(texture)) sizes.set(texture, `${width},${height}`);
      });
    }
    wrap(prototype, 'clear', (_gl, _args, proceed) => session.onShow && proceed());
    for (const [name, countAt] of Object.entries(COUNT_AT)) {
      wrap(prototype, name, (_gl, args, proceed) => {
        // A batch that gains a sprite is the same thing, but one that doubles is not.
        const scale = Math.round(Math.log2(Number(args[countAt])));
        sketch.note(`mesh ${texture && sizes.get(texture)} ${scale}`, mix(given, args[countAt]));
        given = 0;
        return session.onShow ? proceed() : undefined;
      });
    }
  }
}
