import { after } from '../../../game/page/patch.ts';
import { distance, type Vector } from '../../maths.ts';
import { FINE_GRAIN, PIXEL_GRAIN, type Sighting } from './thing.ts';

const PLACE_NAMES =
  /pos|offset|translat|cent(er|re)|instanceMatrix|^(a_?|in_?)?(p|xy|vert(ex)?|coord\w*)$/i;
const MOST_VERTICES = 2400;
const MOST_BYTES = 256 * 1024;
/** Coordinates beyond this are taken for pixels, and others for clip space or metres. */
const PIXELS_FROM = 50;

type Gl = WebGLRenderingContext | WebGL2RenderingContext;

interface Attribute {
  name: string;
  location: number;
  grain?: number;
}

/**
 * Sprite engines such as Phaser and PixiJS move things by uploading new vertices. Returns a
 * function that reads the places out of what was uploaded since the last draw call that used it.
 */
export function traceVertices(
  prototype: Gl,
): (gl: Gl, program: WebGLProgram, mode: number | undefined) => Sighting[] {
  const uploads = new WeakMap<WebGLBuffer, DataView>();
  const attributes = new WeakMap<WebGLProgram, Attribute[]>();

  const keep = (gl: Gl, target: unknown, data: unknown, from: unknown, count: unknown): void => {
    const buffer = target === gl.ARRAY_BUFFER && gl.getParameter(gl.ARRAY_BUFFER_BINDING);
    const bytes = buffer && copyOf(data, Number(from ?? 0), Number(count ?? 0));
    if (bytes) uploads.set(buffer, bytes);
  };
  after<Gl, unknown[]>(prototype, 'bufferData', (gl, [target, data, , from, count]) => {
    keep(gl, target, data, from, count);
  });
  after<Gl, unknown[]>(prototype, 'bufferSubData', (gl, [target, offset, data, from, count]) => {
    if (offset === 0) keep(gl, target, data, from, count);
  });

  return (gl, program, mode) => {
    const known = attributes.get(program) ?? placeAttributes(gl, program);
    attributes.set(program, known);
    return known.flatMap((attribute) => {
      const buffer = gl.getVertexAttrib(attribute.location, gl.VERTEX_ATTRIB_ARRAY_BUFFER_BINDING);
      const bytes = uploads.get(buffer);
      if (!bytes) return [];
      uploads.delete(buffer);
      const points = read(gl, attribute.location, bytes);
      const isInstanced =
        'VERTEX_ATTRIB_ARRAY_DIVISOR' in gl &&
        gl.getVertexAttrib(attribute.location, gl.VERTEX_ATTRIB_ARRAY_DIVISOR) > 0;
      return sight(attribute, points, mode === gl.POINTS || isInstanced);
    });
  };
}

function copyOf(data: unknown, from: number, count: number): DataView | undefined {
  const view = data instanceof ArrayBuffer ? new Uint8Array(data) : data;
  if (!ArrayBuffer.isView(view)) return undefined;
  const unit = Number(Reflect.get(view, 'BYTES_PER_ELEMENT') ?? 1);
  const size = Math.min(count * unit || Infinity, view.byteLength - from * unit, MOST_BYTES);
  const start = view.byteOffset + from * unit;
  return new DataView(view.buffer.slice(start, start + size));
}

function placeAttributes(gl: Gl, program: WebGLProgram): Attribute[] {
  const count: number = gl.getProgramParameter(program, gl.ACTIVE_ATTRIBUTES);
  return Array.from({ length: count }, (_, index) => gl.getActiveAttrib(program, index))
    .filter((info) => info !== null)
    .filter(({ name }) => !name.startsWith('gl_') && (count === 1 || PLACE_NAMES.test(name)))
    .map(({ name, type }) => ({
      name,
      // A matrix takes four locations, and the last one holds its translation.
      location: gl.getAttribLocation(program, name) + (type === gl.FLOAT_MAT4 ? 3 : 0),
    }));
}

function read(gl: Gl, location: number, bytes: DataView): Vector[] {
  if (gl.getVertexAttrib(location, gl.VERTEX_ATTRIB_ARRAY_TYPE) !== gl.FLOAT) return [];
  const size: number = gl.getVertexAttrib(location, gl.VERTEX_ATTRIB_ARRAY_SIZE);
  const stride: number = gl.getVertexAttrib(location, gl.VERTEX_ATTRIB_ARRAY_STRIDE) || size * 4;
  const points: Vector[] = [];
  let offset = gl.getVertexAttribOffset(location, gl.VERTEX_ATTRIB_ARRAY_POINTER);
  for (; offset + size * 4 <= bytes.byteLength && points.length < MOST_VERTICES; offset += stride) {
    points.push(
      Array.from({ length: Math.min(size, 3) }, (_, axis) =>
        bytes.getFloat32(offset + axis * 4, true),
      ),
    );
  }
  // The unused end of a batch is all zeros.
  return points.slice(0, points.findLastIndex((point) => point.some(Boolean)) + 1);
}

/** Two vertices in a row belong to one sprite, be it of four or of six, and show it turning. */
function sight(attribute: Attribute, points: Vector[], areSeparate: boolean): Sighting[] {
  if (points.length === 0) return [];
  attribute.grain ??= points.flat().some((value) => value > PIXELS_FROM) ? PIXEL_GRAIN : FINE_GRAIN;
  const { grain, name } = attribute;
  if (areSeparate) {
    const kind = `WebGL point ${name}`;
    return points.map((at) => ({ kind, look: '', grain, at, values: { position: at } }));
  }
  return points.flatMap((from, index) => {
    if (index % 2 === 1) return [];
    const to = points[index + 1] ?? from;
    const [[x0 = 0, y0 = 0], [x1 = 0, y1 = 0]] = [from, to];
    const at = from.map((value, axis) => (value + (to[axis] ?? 0)) / 2);
    const size = distance(from, to);
    const values = { position: at, rotation: [Math.atan2(y1 - y0, x1 - x0)], size: [size] };
    const look = grain === PIXEL_GRAIN ? `${Math.round(size)} px long` : '';
    return [{ kind: 'WebGL sprite edge', look, grain, at, values }];
  });
}
