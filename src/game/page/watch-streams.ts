import { ANSWER_TIMEOUT_MS, type Loads } from './loads.ts';
import { after, wrap, wrapGetter, wrapNew } from './patch.ts';
import { addressOf, prototypeOf } from './scope.ts';

const BODY = 'the body of a response';
const BODY_READS = ['arrayBuffer', 'blob', 'bytes', 'formData', 'json', 'text'];

/**
 * Tells `loads` of bodies and streams that are being read. Only those that the browser feeds are
 * waited for: one that the game feeds may need time to pass.
 */
export function watchStreams(loads: Loads): void {
  /** The kind of load of each stream, reader and iterator that the browser feeds. */
  const kinds = new WeakMap<object, string>();
  /** When the game has written the whole body of a response that it feeds. */
  const written = new WeakMap<Response, Promise<void>>();

  wrapNew<Response, [unknown?, unknown?]>('Response', ([body, init], make) => {
    if (!(body instanceof ReadableStream) || kinds.has(body)) return make(body, init);
    const { promise, resolve } = Promise.withResolvers<void>();
    const response = make(body.pipeThrough(new TransformStream({ flush: () => resolve() })), init);
    written.set(response, promise);
    return response;
  });
  const holdBody = async (kind: string, source: unknown, work: unknown): Promise<void> => {
    await written.get((await source) as Response);
    loads.hold(kind, work);
  };
  for (const name of BODY_READS) {
    wrap(Response.prototype, name, (response, _args, go) => {
      const work = go() as Promise<unknown>;
      // A body that the game has made may wait for a later load of its own.
      if (response.url) return loads.inOrder(BODY, work);
      void holdBody(BODY, response, work);
      return work;
    });
  }
  for (const name of ['compileStreaming', 'instantiateStreaming']) {
    after(WebAssembly, name, (_self, [source], work) => {
      // If the response fails, so does `work`, which is the game's to handle.
      holdBody('WebAssembly', source, work).catch(() => undefined);
    });
  }
  after(Response.prototype, 'clone', (response, _args, copy) => {
    const end = written.get(response);
    if (end) written.set(copy as Response, end);
  });

  wrapGetter(Response.prototype, 'body', (response, read) => {
    const body = read();
    if (body && !written.has(response)) kinds.set(body, `the body of ${addressOf(response.url)}`);
    return body;
  });
  after(Blob.prototype, 'stream', (_blob, _args, stream) => kinds.set(stream as object, 'a Blob'));
  const holdRead = (source: object, _args: unknown[], chunk: unknown): void => {
    const kind = kinds.get(source);
    if (kind) loads.hold(kind, chunk, ANSWER_TIMEOUT_MS);
  };
  for (const name of ['getReader', 'pipeThrough', 'tee', 'values']) {
    after(ReadableStream.prototype, name, (stream, _args, made) => {
      const kind = kinds.get(stream);
      if (kind) for (const part of [made].flat()) kinds.set(part as object, kind);
    });
  }
  const values = Reflect.get(ReadableStream.prototype, 'values');
  Reflect.set(ReadableStream.prototype, Symbol.asyncIterator, values);
  after(Object.getPrototypeOf(values.call(new ReadableStream())), 'next', holdRead);
  after(ReadableStream.prototype, 'pipeTo', holdRead);
  after(ReadableStreamDefaultReader.prototype, 'read', holdRead);
  after(prototypeOf('ReadableStreamBYOBReader'), 'read', holdRead);
}
