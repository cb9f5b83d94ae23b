import { LoadEvents } from './load-events.ts';
import { ANSWER_TIMEOUT_MS, type Loads } from './loads.ts';
import { after, afterNew, afterSet, wrap, wrapSetter } from './patch.ts';
import { addressOf, IS_WINDOW, prototypeOf } from './scope.ts';
import { watchImages } from './watch-images.ts';
import { watchStreams } from './watch-streams.ts';

/** Methods that give a promise of real work, by class. */
const PROMISED = {
  Blob: ['arrayBuffer', 'bytes', 'text'],
  Cache: ['add', 'addAll', 'delete', 'keys', 'match', 'matchAll', 'put'],
  CacheStorage: ['delete', 'has', 'keys', 'match', 'open'],
  CookieStore: ['delete', 'get', 'getAll', 'set'],
  FileSystemDirectoryHandle: ['getDirectoryHandle', 'getFileHandle', 'removeEntry'],
  FileSystemFileHandle: ['createSyncAccessHandle', 'createWritable', 'getFile'],
  FileSystemWritableFileStream: ['close', 'write'],
  FontFace: ['load'],
  GPU: ['requestAdapter'],
  GPUAdapter: ['requestDevice'],
  GPUBuffer: ['mapAsync'],
  GPUDevice: ['createComputePipelineAsync', 'createRenderPipelineAsync', 'popErrorScope'],
  GPUQueue: ['onSubmittedWorkDone'],
  GPUShaderModule: ['getCompilationInfo'],
  HTMLImageElement: ['decode'],
  IDBFactory: ['databases'],
  ImageDecoder: ['decode'],
  MediaCapabilities: ['decodingInfo'],
  MediaDevices: ['enumerateDevices'],
  NavigatorUAData: ['getHighEntropyValues'],
  OfflineAudioContext: ['startRendering'],
  OffscreenCanvas: ['convertToBlob'],
  Permissions: ['query'],
  ServiceWorkerContainer: ['getRegistration', 'getRegistrations', 'register'],
  StorageManager: ['estimate', 'getDirectory', 'persist', 'persisted'],
  SubtleCrypto: [
    ...['decrypt', 'deriveBits', 'deriveKey', 'digest', 'encrypt'],
    ...['exportKey', 'generateKey', 'importKey', 'sign', 'verify'],
  ],
  WakeLock: ['request'],
  Worklet: ['addModule'],
  XRSystem: ['isSessionSupported'],
};
const REQUEST_EVENTS = ['readystatechange', 'load', 'error', 'timeout', 'loadend'];
const LOADED_LINKS = /\b(stylesheet|modulepreload)\b/;
/** From KHR_parallel_shader_compile. */
const COMPLETION_STATUS = 0x91b1;

/** Tells `loads` of the real work that the game starts. The driver sees to imports and to CSS. */
export function watchLoads(loads: Loads): void {
  const promised = (owner: object, names: string[]): void => {
    for (const name of names)
      wrap(owner, name, (_self, _args, go) => loads.inOrder(name, go() as Promise<unknown>));
  };
  for (const [owner, names] of Object.entries(PROMISED)) promised(prototypeOf(owner), names);
  promised(globalThis, ['createImageBitmap']);
  promised(WebAssembly, ['compile', 'instantiate']);
  promised(Reflect.get(IS_WINDOW ? document : globalThis, 'fonts') ?? {}, ['load']);

  watchSounds(loads);
  watchRequests(loads);
  watchBlobScripts(loads);
  watchStreams(loads);
  watchStorage(loads);
  finishShaders();
  watchLocks(loads);
  if (!IS_WINDOW) return;
  watchElements(loads);
  watchHistory(loads);
}

function watchSounds(loads: Loads): void {
  type Callback = ((value: unknown) => void) | null;
  const context = prototypeOf('BaseAudioContext');
  wrap<object, [unknown, Callback?, Callback?]>(context, 'decodeAudioData', (_self, args, go) => {
    const [onSound, onError] = args.splice(1) as Callback[];
    const sound = loads.inOrder('decodeAudioData', go() as Promise<unknown>);
    sound.then(onSound, onError ?? ((): void => undefined)).catch(reportError);
    return sound;
  });
}

/** An `import()` cannot be seen from here, so time stops for the driver to look for one. */
function watchBlobScripts(loads: Loads): void {
  after(URL, 'createObjectURL', (_self, [blob]) => {
    if (blob instanceof Blob && /script/.test(blob.type)) loads.hold('a blob', undefined);
  });
}

function watchRequests(loads: Loads): void {
  const kindOf = (url: unknown): string => addressOf(url).split('?')[0] ?? '';
  wrap(globalThis, 'fetch', (_self, [target], go) => {
    const kind = kindOf(target instanceof Request ? target.url : target);
    return loads.inOrder(kind, go() as Promise<Response>, ANSWER_TIMEOUT_MS);
  });

  const kinds = new WeakMap<XMLHttpRequest, string>();
  const ends = new WeakMap<XMLHttpRequest, LoadEvents>();
  afterNew<XMLHttpRequest>('XMLHttpRequest', (request) => {
    const isDone = (): boolean => request.readyState === request.DONE;
    ends.set(request, new LoadEvents(loads, request, REQUEST_EVENTS, isDone));
  });
  for (const name of ['open', 'abort']) {
    wrap(XMLHttpRequest.prototype, name, (request, [, url], go) => {
      ends.get(request)?.cancel();
      if (name === 'open') kinds.set(request, kindOf(url));
      return go();
    });
  }
  after(XMLHttpRequest.prototype, 'send', (request) => {
    if (request.readyState === request.DONE) return;
    const kind = kinds.get(request) ?? '';
    ends.get(request)?.begin(kind, ANSWER_TIMEOUT_MS);
  });
}

function watchStorage(loads: Loads): void {
  for (const name of ['open', 'deleteDatabase']) {
    after(IDBFactory.prototype, name, (_self, _args, request) =>
      loads.holdUntil('IndexedDB', request as IDBRequest, ['success', 'error', 'blocked']),
    );
  }
  after(IDBDatabase.prototype, 'transaction', (_self, _args, transaction) =>
    loads.holdUntil('IndexedDB', transaction as IDBTransaction, ['complete', 'abort']),
  );
  for (const form of ['ArrayBuffer', 'BinaryString', 'DataURL', 'Text']) {
    after(FileReader.prototype, `readAs${form}`, (reader) =>
      loads.holdUntil('FileReader', reader, ['load', 'error', 'abort']),
    );
  }
}

/** A lock that is taken is given up only as time passes, so the wait is for the browser's answer. */
function watchLocks(loads: Loads): void {
  after(prototypeOf<LockManager>('LockManager'), 'request', (locks) => {
    loads.hold('a lock', locks.query());
  });
}

/** The browser takes a step through the page's history in its own time. */
function watchHistory(loads: Loads): void {
  for (const [name, steps] of Object.entries({ back: -1, forward: 1, go: undefined })) {
    after(History.prototype, name, (_history, [given]) => {
      const by = steps ?? Number(given ?? 0);
      const entry = navigation.entries()[(navigation.currentEntry?.index ?? 0) + by];
      if (by === 0 || !entry?.sameDocument) return;
      loads.holdUntil('the history', window, ['popstate'], ANSWER_TIMEOUT_MS);
    });
  }
}

/** A game that asks whether a shader is ready is made to wait for it, and told that it is. */
function finishShaders(): void {
  for (const name of ['WebGLRenderingContext', 'WebGL2RenderingContext']) {
    const statuses = { getProgramParameter: 'LINK_STATUS', getShaderParameter: 'COMPILE_STATUS' };
    for (const [method, status] of Object.entries(statuses)) {
      wrap(prototypeOf(name), method, (gl, args, proceed) => {
        if (args[1] !== COMPLETION_STATUS) return proceed();
        args[1] = Reflect.get(gl, status);
        proceed();
        return true;
      });
    }
  }
}

function watchElements(loads: Loads): void {
  const onSource = <Kind extends HTMLElement>(
    prototype: Kind,
    attribute: string,
    listener: (element: Kind) => unknown,
  ): void => {
    // By the end of the task, an element that is meant to load is set up and in the page.
    const soon = (element: Kind): void => queueMicrotask(() => listener(element));
    afterSet(prototype, attribute, soon);
    after(prototype, 'setAttribute', (element, [name]) => name === attribute && soon(element));
  };
  const untilLoaded = (element: HTMLElement): unknown =>
    loads.holdUntil(`<${element.localName}>`, element, ['load', 'error']);
  const untilPlayable = (media: HTMLMediaElement): void => {
    if (media.preload !== 'none') holdUntilPlayable(loads, media);
  };

  watchImages(loads);
  // Scripts that the game adds then run in that order, and not as they arrive.
  wrapSetter(HTMLScriptElement.prototype, 'async', (_script, isAsync, write) => isAsync || write());
  afterSet(HTMLScriptElement.prototype, 'src', (script) => {
    script.async = false;
  });
  const started = new WeakSet<HTMLElement>();
  onSource(HTMLScriptElement.prototype, 'src', (script) => {
    const runs = /^$|script|module/.test(script.type) && !script.noModule;
    if (runs && script.isConnected && !started.has(script)) untilLoaded(script);
    started.add(script);
  });
  onSource(HTMLLinkElement.prototype, 'href', (link) => {
    const isNew = link.isConnected && !link.sheet && !link.disabled && !started.has(link);
    if (isNew && LOADED_LINKS.test(link.rel)) untilLoaded(link);
    started.add(link);
  });
  onSource(HTMLIFrameElement.prototype, 'src', (frame) => {
    const isFetched = frame.isConnected && frame.loading !== 'lazy' && /^http/.test(frame.src);
    if (isFetched) loads.holdUntil('<iframe>', frame, ['load'], ANSWER_TIMEOUT_MS);
  });
  onSource(HTMLMediaElement.prototype, 'src', untilPlayable);
  after(HTMLMediaElement.prototype, 'load', (media) => holdUntilPlayable(loads, media));
  afterNew<HTMLAudioElement>('Audio', (audio) => queueMicrotask(() => untilPlayable(audio)));
  wrap<HTMLCanvasElement, [BlobCallback]>(HTMLCanvasElement.prototype, 'toBlob', (_, args, go) => {
    const [callback] = args;
    const blob = new Promise<Blob | null>((resolve) => args.splice(0, 1, resolve));
    go();
    loads.hold('toBlob', blob);
    void blob.then(callback);
  });
}

export function holdUntilPlayable(loads: Loads, media: HTMLMediaElement): void {
  const lastSource = media.querySelector('source:last-of-type');
  const hasSource = media.src !== '' || lastSource !== null;
  if (!hasSource || media.error || media.readyState === media.HAVE_ENOUGH_DATA) return;
  const ready = new Promise((resolve) => {
    // With less than `auto`, the browser need not load enough to play through.
    const enough = media.preload === 'metadata' ? 'loadeddata' : 'canplaythrough';
    for (const type of [enough, 'error']) media.addEventListener(type, resolve, { once: true });
    lastSource?.addEventListener('error', resolve, { once: true });
  });
  loads.hold(`<${media.localName}>`, ready, ANSWER_TIMEOUT_MS);
}
