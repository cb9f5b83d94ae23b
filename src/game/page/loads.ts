import { after, afterNew, afterSet } from './patch.ts';
import { realDelay } from './real.ts';

/** A load that takes longer is a stream or a long poll, and the game goes on without it. */
const LOAD_PATIENCE_MS = 3000;
/** Workers and media do not always answer. */
const SHORT_PATIENCE_MS = 400;
/** A kind of work that has run out of patience this often is no longer waited for. */
const MOST_DISAPPOINTMENTS = 2;

/** Real work that virtual time waits for, so that assets arrive at the same moment in every run. */
export class Loads {
  readonly #pending = new Set<Promise<unknown>>();
  readonly #disappointments = new Map<string, number>();

  /** Settles when some load ends; `undefined` when there is none. */
  get next(): Promise<unknown> | undefined {
    return this.#pending.values().next().value;
  }

  hold(kind: string, work: unknown, patienceMs: number = LOAD_PATIENCE_MS): void {
    const disappointments = this.#disappointments.get(kind) ?? 0;
    if (disappointments >= MOST_DISAPPOINTMENTS) return;
    const done = Promise.allSettled([work]);
    const wait = Promise.race([done, realDelay(patienceMs)]).then((outcome) => {
      if (!outcome) this.#disappointments.set(kind, disappointments + 1);
      this.#pending.delete(wait);
    });
    this.#pending.add(wait);
  }
}

export function watchLoads(loads: Loads): void {
  const promised: [object, string[]][] = [
    [window, ['fetch', 'createImageBitmap']],
    [Response.prototype, ['arrayBuffer', 'blob', 'bytes', 'json', 'text']],
    [Blob.prototype, ['arrayBuffer', 'text']],
    [HTMLImageElement.prototype, ['decode']],
    [BaseAudioContext.prototype, ['decodeAudioData']],
    [FontFace.prototype, ['load']],
    [document.fonts, ['load']],
    [WebAssembly, ['compile', 'compileStreaming', 'instantiate', 'instantiateStreaming']],
  ];
  for (const [owner, names] of promised) {
    for (const name of names) after(owner, name, (_self, _args, work) => loads.hold(name, work));
  }

  const until =
    (events: string[], patienceMs?: number) =>
    (target: EventTarget): void => {
      const heard = new Promise((resolve) => {
        for (const event of events) target.addEventListener(event, resolve, { once: true });
      });
      loads.hold(events.join(), heard, patienceMs);
    };
  const untilPlayable = until(['canplaythrough', 'error'], SHORT_PATIENCE_MS);
  const untilAnswered = until(['message', 'error'], SHORT_PATIENCE_MS);
  const untilOpened = until(['success', 'error']);

  after(XMLHttpRequest.prototype, 'send', (request) => {
    if (request.readyState !== request.DONE) until(['loadend'])(request);
  });
  const sourced: [typeof HTMLElement, (element: EventTarget) => void][] = [
    [HTMLImageElement, until(['load', 'error'])],
    [HTMLScriptElement, until(['error', 'load'])],
    [HTMLMediaElement, untilPlayable],
  ];
  for (const [{ prototype }, untilLoaded] of sourced) {
    afterSet(prototype, 'src', untilLoaded);
    after(prototype, 'setAttribute', (element, [name]) => name === 'src' && untilLoaded(element));
  }
  after(HTMLMediaElement.prototype, 'load', untilPlayable);
  afterNew<HTMLAudioElement>('Audio', (audio) => audio.src && untilPlayable(audio));
  after(Worker.prototype, 'postMessage', untilAnswered);
  after(IDBFactory.prototype, 'open', (_self, _args, request) =>
    untilOpened(request as IDBRequest),
  );
}
