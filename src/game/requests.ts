import { EventEmitter, once } from 'node:events';
import type { DevtoolsTarget } from './targets.ts';

/** A request that is silent for longer is a stream, or has been forgotten. */
const TIMEOUT_MS = 10_000;
/** A request is usually announced before its response comes, and otherwise just after. */
const ANNOUNCED_WITHIN_MS = 100;
/** The page script waits for these itself, or they never finish. */
const NOT_AWAITED = ['Fetch', 'XHR', 'Media', 'EventSource', 'Ping', 'Prefetch', 'Preflight'];

export interface KnownRequest {
  /** Whether what asked for it has the page script. */
  isFollowed: boolean;
  /** A script that the game does not stand still for, as it does for `importScripts`. */
  isAsyncScript: boolean;
}

/**
 * The requests of a game's page and workers. A page script cannot see an `import()` start, and so
 * cannot stop time for it. Instead, scripts are kept back until time stops anyway, which it does at
 * the same moments in every run.
 */
export class Requests {
  /** Those that time stopped waiting for. */
  readonly abandoned: string[] = [];
  readonly #known = new Map<string, KnownRequest>();
  readonly #sharedWorkers = new Set<string>();
  readonly #pending = new Map<string, { url: string; target: DevtoolsTarget }>();
  readonly #events = new EventEmitter().setMaxListeners(0);
  #isTimeMoving = false;
  #hasWorklet = false;
  #delays = 0;
  #hasNewBlob = false;

  /** How many have begun. */
  count = 0;
  /** Whether time has ever moved. */
  hasTimeMoved = false;

  watch(target: DevtoolsTarget): void {
    const { devtools, kind } = target;
    this.#hasWorklet ||= kind === 'worklet';
    devtools.on('Network.requestWillBeSent', ({ requestId, request: { url }, type = 'Other' }) => {
      // The first script of a worker goes by the worker's own name. The page script waits for it.
      const startsWorker = type === 'Script' && !requestId.includes('.');
      const isAsyncScript = type === 'Script' && !startsWorker;
      this.#known.set(requestId, { isFollowed: kind !== 'worklet', isAsyncScript });
      this.#events.emit(`known ${requestId}`);
      if (isAsyncScript && url.startsWith('blob:') && this.#isTimeMoving) this.#hasNewBlob = true;
      if (startsWorker || NOT_AWAITED.includes(type) || url.endsWith('/favicon.ico')) return;
      this.#pending.set(requestId, { url, target });
      this.count++;
    });
    devtools.on('Network.requestWillBeSentExtraInfo', ({ requestId, headers }) => {
      if (headers['Sec-Fetch-Dest'] === 'sharedworker') this.#sharedWorkers.add(requestId);
    });
    const end = ({ requestId }: { requestId: string }): void => {
      if (this.#pending.delete(requestId)) this.#events.emit('progress');
    };
    devtools.on('Network.loadingFinished', end);
    devtools.on('Network.loadingFailed', end);
    devtools.on('Target.detachedFromTarget', ({ sessionId }) => {
      for (const [requestId, { target }] of this.#pending) {
        if (target.devtools.sessionId === sessionId) end({ requestId });
      }
    });
  }

  timeMoves(): void {
    this.#isTimeMoving = true;
    this.hasTimeMoved = true;
  }

  timeStops(isForLoad: boolean): void {
    // A blob cannot be kept back. The page stops for one only in the turn that makes its address.
    if (this.#hasNewBlob && !isForLoad) this.abandoned.push('the import of a blob');
    this.#hasNewBlob = false;
    this.#isTimeMoving = false;
    this.#events.emit('still');
  }

  /** Waits until a response may go on to the game, and says whether its asker has a page script. */
  async admit(requestId: string | undefined, type: string): Promise<boolean> {
    if (requestId === undefined) return false;
    if (!this.#known.has(requestId)) await this.#next(`known ${requestId}`, ANNOUNCED_WITHIN_MS);
    if (!this.#known.has(requestId)) {
      // Electron may never announce a script that is asked for as the page begins to load.
      const isOfPage = type === 'Script' && requestId.includes('.') && !this.#hasWorklet;
      if (isOfPage && !this.hasTimeMoved) return true;
      await this.#next(`known ${requestId}`);
    }
    const request = this.#known.get(requestId);
    if (request?.isAsyncScript && this.#isTimeMoving) await once(this.#events, 'still');
    return request?.isFollowed === true && !this.#sharedWorkers.has(requestId);
  }

  /** Keeps a request back for work of our own, which is never a reason to give it up. */
  delayFor<Value>(work: Promise<Value>): Promise<Value> {
    this.#delays++;
    return work.finally(() => {
      this.#delays--;
      this.#events.emit('progress');
    });
  }

  get isBusy(): boolean {
    return this.#pending.size > 0;
  }

  /** Waits until some request ends. If none does, all are given up. */
  async progress(): Promise<void> {
    if (!this.isBusy || (await this.#next('progress')) || this.#delays > 0) return;
    this.abandoned.push(...[...this.#pending.values()].map(({ url }) => url));
    this.#pending.clear();
  }

  #next(event: string, withinMs: number = TIMEOUT_MS): Promise<boolean> {
    return once(this.#events, event, { signal: AbortSignal.timeout(withinMs) }).then(
      () => true,
      () => false,
    );
  }
}
