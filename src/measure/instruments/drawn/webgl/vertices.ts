import { memoised } from '../../../../common/memoised.ts';
import type { Gl } from '../scope.ts';
import { FINE_GRAIN, PIXEL_GRAIN, type Sort, sortOf } from '../sighting.ts';
import type { Surface } from '../surface.ts';
import { FLOAT, type Pointer } from './bindings.ts';
import type { Textures } from './textures.ts';

// Sprite engines such as Phaser and PixiJS move things by uploading new vertices.

const PLACE_NAMES = /pos|offset|translat|cent(er|re)|^(a_?|in_?)?(p|xy|vert(ex)?|coord\w*)$/i;
const OPACITY_NAMES = /colou?r|tint|alpha|opacity/i;
const UNIT_NAMES = /tex(ture)?_?(id|index|unit|num|datum)/i;
const TEXTURED_NAMES = /uv|tex/i;
const UNSIGNED_BYTE = 0x1401;
const UNSIGNED_SHORT = 0x1403;
/** Coordinates beyond this are taken for pixels, and others for clip space or metres. */
const PIXELS_FROM = 50;

/** An attribute that says where things are. */
export interface Placer {
  name: string;
  location: number;
  grain: number | undefined;
}

export interface Attributes {
  placers: Placer[];
  opacityLocation: number;
  /** Of the attribute that chooses each sprite's texture, in a batch that has several. */
  unitLocation: number;
  isTextured: boolean;
}

/** The values of an attribute from `first` up to `end`, and how to take them. */
export interface Batch {
  places: Pointer;
  opacities: Pointer | undefined;
  units: Pointer | undefined;
  textures: Textures | undefined;
  first: number;
  end: number;
  /** One in so many is followed. */
  every: number;
  /** Each value is a thing, and not a corner of one. */
  areSeparate: boolean;
  stack: string;
}

export function attributesOf(gl: Gl, program: WebGLProgram): Attributes {
  const length: number = gl.getProgramParameter(program, gl.ACTIVE_ATTRIBUTES) ?? 0;
  // A matrix takes a location for each column, and the last one holds its translation.
  const lastColumns: Record<number, number> = { [gl.FLOAT_MAT3]: 2, [gl.FLOAT_MAT4]: 3 };
  const all = Array.from({ length }, (_, index) => gl.getActiveAttrib(program, index))
    .filter((info) => info !== null)
    .filter(({ name }) => !name.startsWith('gl_'))
    .map(({ name, type }) => ({
      name,
      location: gl.getAttribLocation(program, name) + (lastColumns[type] ?? 0),
      isPlace: type in lastColumns || PLACE_NAMES.test(name),
    }));
  const named = all.filter(({ isPlace }) => isPlace);
  // A minifier leaves no names to go by, but the place is nearly always declared first.
  const placers = named.length > 0 ? named : all.slice(0, 1);
  return {
    placers: placers.map(({ name, location }) => ({ name, location, grain: undefined })),
    opacityLocation: all.find(({ name }) => OPACITY_NAMES.test(name))?.location ?? -1,
    unitLocation: all.find(({ name }) => UNIT_NAMES.test(name))?.location ?? -1,
    isTextured: all.some(({ name }) => TEXTURED_NAMES.test(name)),
  };
}

const edgeSort = memoised((grain: number) =>
  sortOf('WebGL sprite', grain, { position: 3, rotation: 1, size: 1, opacity: 1 }, ({ width }) =>
    grain === PIXEL_GRAIN && width > 0 ? `with a side of ${width} px` : '',
  ),
);
const pointSorts = memoised((name: string) =>
  memoised((grain: number) => sortOf(`WebGL point ${name}`, grain, { position: 3, opacity: 1 })),
);

export function showBatch(surface: Surface, placer: Placer, batch: Batch): void {
  const { places } = batch;
  if (places.type !== FLOAT) return;
  // The unused end of a batch is all zeros.
  while (batch.end > batch.first && isAt(places, batch.end - 1, 0, 0, 0)) batch.end--;
  if (batch.end <= batch.first) return;
  placer.grain ??= grainOf(batch);
  if (batch.areSeparate) showPoints(surface, pointSorts(placer.name)(placer.grain), batch);
  else showEdges(surface, edgeSort(placer.grain), batch);
}

function showPoints(surface: Surface, sort: Sort, batch: Batch): void {
  const layer = surface.layer(sort);
  for (let index = batch.first; index < batch.end; index += batch.every) {
    const sighting = layer.add('', 0, 0);
    for (let axis = 0; axis < 3; axis++) sighting.values[axis] = read(batch.places, index, axis);
    sighting.values[3] = opacityAt(batch.opacities, index);
    sighting.stack = batch.stack;
    sighting.label = textureAt(batch, index);
  }
}

/** Two vertices in a row belong to one sprite, be it of four or of six, and show it turning. */
function showEdges(surface: Surface, sort: Sort, batch: Batch): void {
  const { places, end } = batch;
  const isInPixels = sort.grain === PIXEL_GRAIN;
  const layer = surface.layer(sort);
  for (let from = batch.first; from < end; from += 2 * batch.every) {
    const to = Math.min(from + 1, end - 1);
    const x = read(places, from, 0);
    const y = read(places, from, 1);
    const z = read(places, from, 2);
    const dx = read(places, to, 0) - x;
    const dy = read(places, to, 1) - y;
    const dz = read(places, to, 2) - z;
    // Where each corner holds the sprite's middle, and the shader spreads them, one will do.
    const isPoint = dx === 0 && dy === 0 && dz === 0;
    if (isPoint && from > batch.first && isAt(places, from - 1, x, y, z)) continue;
    const size = Math.sqrt(dx * dx + dy * dy + dz * dz);
    const sighting = layer.add('', Math.round(isInPixels ? size : size / sort.grain) | 0, 0);
    const { values } = sighting;
    values[0] = x + dx / 2;
    values[1] = y + dy / 2;
    values[2] = z + dz / 2;
    values[3] = Math.atan2(dy, dx);
    // Floats of 32 bits put a sprite's corners a little differently apart wherever it goes.
    values[4] = Math.round(size / (sort.grain / 100)) * (sort.grain / 100);
    values[5] = opacityAt(batch.opacities, from);
    sighting.stack = batch.stack;
    sighting.label = textureAt(batch, from);
  }
}

function read({ mirror, size, stride, offset }: Pointer, index: number, axis: number): number {
  const at = offset + index * stride + 4 * axis;
  if (axis >= size || !mirror || at + 4 > mirror.view.byteLength) return 0;
  return mirror.view.getFloat32(at, true);
}

function textureAt({ textures, units }: Batch, index: number): string {
  if (!textures || !units?.mirror) return textures?.nameIn(0) ?? '';
  const { mirror, size, type, stride, offset } = units;
  if (type === FLOAT) return textures.nameIn(read(units, index, 0));
  // PixiJS keeps it as the last of two short numbers.
  const at = offset + index * stride + 2 * (size - 1);
  const isReadable = type === UNSIGNED_SHORT && at + 2 <= mirror.view.byteLength;
  return isReadable ? textures.nameIn(mirror.view.getUint16(at, true)) : '';
}

/** It is alone, or the last of a colour's four parts. */
function opacityAt(pointer: Pointer | undefined, index: number): number {
  if (!pointer?.mirror || (pointer.size !== 1 && pointer.size !== 4)) return 1;
  const { mirror, size, type, stride, offset } = pointer;
  if (type === FLOAT) {
    // Some engines pack four bytes of colour into one float.
    const opacity = read(pointer, index, size - 1);
    return opacity >= 0 && opacity <= 1 ? opacity : 1;
  }
  const at = offset + index * stride + size - 1;
  return type === UNSIGNED_BYTE && at < mirror.view.byteLength ? mirror.view.getUint8(at) / 255 : 1;
}

function isAt(places: Pointer, index: number, x: number, y: number, z: number): boolean {
  return (
    read(places, index, 0) === x && read(places, index, 1) === y && read(places, index, 2) === z
  );
}

function grainOf({ places, first, end }: Batch): number {
  for (let index = first; index < end; index++) {
    if (Math.max(read(places, index, 0), read(places, index, 1)) > PIXELS_FROM) return PIXEL_GRAIN;
  }
  return FINE_GRAIN;
}
