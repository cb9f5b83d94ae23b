import { after, prototypesOf, wrapGetter } from '../../../game/page/patch.ts';
import { CANVASES } from './scope.ts';
import { tap } from './tap.ts';

// Engines fetch an image as a blob, or draw it themselves, so its name has to be carried along.

const names = new WeakMap<object, string>();
const blobNames = new Map<string, string>();

/** What its maker calls an image, a bitmap or a canvas: its engine's key, or its file. */
export function nameOfImage(image: object): string {
  const address = 'src' in image ? String(image.src) : '';
  return names.get(image) ?? blobNames.get(address) ?? fileIn(address);
}

export function followImageNames(): void {
  for (const prototype of prototypesOf<XMLHttpRequest>('XMLHttpRequest')) {
    wrapGetter(prototype, 'response', (request, read) =>
      named(read(), fileIn(request.responseURL)),
    );
  }
  after(Response.prototype, 'blob', ({ url }, _args, blob) => nameLater(blob, fileIn(url)));
  after(globalThis, 'createImageBitmap', (_self, [source]: [object], bitmap) =>
    nameLater(bitmap, nameOfImage(source)),
  );
  after(URL, 'createObjectURL', (_self, [blob]: [object], address) => {
    const name = names.get(blob);
    if (name) blobNames.set(String(address), name);
  });
  followPhaser();
  followPixi();
}

/** Phaser has made itself global by the time that it asks for a context. */
function followPhaser(): void {
  let followed: object | undefined;
  const follow = (): void => {
    const manager = Reflect.get(globalThis, 'Phaser')?.Textures?.TextureManager?.prototype;
    if (!manager || manager === followed) return;
    followed = manager;
    for (const method of ['create', 'addCanvas']) {
      tap(manager, method, (_self, key: unknown, source: unknown) => {
        // Its own textures start with two underscores, and those of texts are UUIDs.
        if (!/^__|^[\da-f-]{36}$/.test(String(key))) named([source].flat()[0], `“${key}”`);
      });
    }
  };
  for (const prototype of CANVASES) tap(prototype, 'getContext', follow);
}

/** PixiJS decodes images in workers, and announces its renderer to its devtools. */
function followPixi(): void {
  Reflect.set(globalThis, '__PIXI_RENDERER_INIT__', ({ texture = {} }: { texture?: object }) => {
    tap(texture, 'bindSource', (_self, source?: { resource?: object; label?: string }) => {
      if (source?.resource && !names.has(source.resource))
        named(source.resource, fileIn(source.label ?? ''));
    });
  });
}

function named<Value>(value: Value, name: string): Value {
  if (name && typeof value === 'object' && value !== null) names.set(value, name);
  return value;
}

function nameLater(promise: unknown, name: string): void {
  const ignore = (): void => undefined;
  if (promise instanceof Promise) promise.then((value) => named(value, name), ignore);
}

function fileIn(address: string): string {
  const file = /^http.*\/([^/?#]+)/.exec(address)?.[1] ?? '';
  try {
    return decodeURIComponent(file);
  } catch {
    return file;
  }
}
