import type { Loads } from './loads.ts';
import { nextTask } from './real.ts';

interface PendingLoad {
  events: Event[];
  answer(): void;
  end(): void;
}

/** Keeps the events that end one target's load from the game, until that load's turn has come. */
export class LoadEvents {
  readonly #loads: Loads;
  readonly #target: EventTarget;
  #current: PendingLoad | undefined;

  /** Its listeners must come before the game's. `isEnd` picks the events to keep. */
  constructor(loads: Loads, target: EventTarget, types: string[], isEnd: () => boolean) {
    this.#loads = loads;
    this.#target = target;
    const keep = (event: Event): void => {
      if (!this.#current || !event.isTrusted) return;
      this.#current.answer();
      if (!isEnd()) return;
      event.stopImmediatePropagation();
      this.#current.events.push(event);
      // The others of a load come in the same task.
      void nextTask().then(this.#current.end);
    };
    for (const type of types) target.addEventListener(type, keep, { capture: true });
  }

  /** A load starts. Time waits `timeoutMs` for its first event, and then for its end. */
  begin(kind: string, timeoutMs?: number): void {
    this.cancel();
    const { promise: ended, resolve: end } = Promise.withResolvers<void>();
    const { promise: answered, resolve: answer } = Promise.withResolvers<void>();
    const load: PendingLoad = { events: [], answer, end };
    this.#current = load;
    const isAnswered = this.#loads.hold(kind, Promise.race([answered, ended]), timeoutMs);
    const awaited = isAnswered.then((isSo) => (isSo ? ended : undefined));
    void Promise.all([this.#loads.inOrder(kind, awaited), ended]).then(() => this.#send(load));
  }

  /** The game has given the load up, or begun another. */
  cancel(): void {
    this.#current?.end();
    this.#current = undefined;
  }

  #send(load: PendingLoad): void {
    if (this.#current !== load) return;
    this.#current = undefined;
    for (const event of load.events) {
      const kind = event instanceof ProgressEvent ? ProgressEvent : Event;
      this.#target.dispatchEvent(new kind(event.type, event));
    }
  }
}
