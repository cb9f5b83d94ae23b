import { REAL_FRAME_BINDING } from '../plan.ts';
import { ANSWER_TIMEOUT_MS } from './loads.ts';
import { after, afterSet, wrapGetter } from './patch.ts';
import { realFrame } from './real.ts';
import type { Session } from './session.ts';

/** Each costs a real frame. A game that needs more than this is showing particles. */
const MOST_PAINTS = 60;
/** The browser acts on these when it first paints them. */
const NEEDS_PAINT = '[autofocus], [loading=lazy], video';

/**
 * Some things reach a game only with a real frame: the reports of observers, and events such as
 * `scroll` and a dialog's `close`. This asks for a frame when one is due, and makes time wait for it.
 */
export function watchPaints({ loads, afterTurn }: Session): void {
  const resumeFrames = (): void => Reflect.get(globalThis, REAL_FRAME_BINDING)?.('');
  let paints = 0;
  let isWaiting = false;
  const awaitPaint = (): void => {
    if (isWaiting) return;
    isWaiting = true;
    resumeFrames();
    const painted = realFrame().then(() => {
      isWaiting = false;
    });
    if (++paints <= MOST_PAINTS) loads.hold('a paint', painted, ANSWER_TIMEOUT_MS);
  };

  const changes = new WatchedValues();
  watchObservers(changes, awaitPaint);
  watchScrolling(changes);
  const dialogs = document.getElementsByTagName('dialog');
  changes.watch(dialogs, document, () => [...dialogs].map(({ open }) => open).join());
  if (window !== top) changes.watch(window, window, () => `${innerWidth} ${innerHeight}`);
  afterTurn.push(() => changes.take() && awaitPaint());

  wrapGetter(Animation.prototype, 'ready', (animation, read) => {
    if (animation.pending) awaitPaint();
    return read();
  });
  after(HTMLImageElement.prototype, 'decode', resumeFrames);
  after(Document.prototype, 'startViewTransition', awaitPaint);
  for (const name of ['requestFullscreen', 'webkitRequestFullscreen']) {
    after(Element.prototype, name, (_element, _args, granted) => {
      resumeFrames();
      loads.hold('fullscreen', granted, ANSWER_TIMEOUT_MS);
    });
  }
  addEventListener('load', () => {
    // Layout is what starts the loads of fonts and backgrounds.
    document.documentElement?.getBoundingClientRect();
    if (document.querySelector(NEEDS_PAINT)) awaitPaint();
  });
}

/** Values that are read again after each turn, each for one watcher of one target. */
class WatchedValues {
  readonly #watched = new Map<object, Map<object, { read(): string; last: string }>>();

  watch(watcher: object, target: object, read: () => string): void {
    const targets = this.#watched.get(watcher) ?? new Map();
    this.#watched.set(watcher, targets.set(target, { read, last: read() }));
  }

  forget(watcher: object, target?: object): void {
    if (target) this.#watched.get(watcher)?.delete(target);
    else this.#watched.delete(watcher);
  }

  /** Whether any has changed since the last call. */
  take(): boolean {
    let hasChanged = false;
    for (const targets of this.#watched.values()) {
      for (const value of targets.values()) {
        const now = value.read();
        hasChanged ||= now !== value.last;
        value.last = now;
      }
    }
    return hasChanged;
  }
}

function watchObservers(changes: WatchedValues, awaitPaint: () => void): void {
  const watch = <Observer extends object>(
    prototype: Observer,
    read: (target: Element, observer: Observer) => string,
  ): void => {
    after<Observer, [Element]>(prototype, 'observe', (observer, [target]) => {
      changes.watch(observer, target, () => read(target, observer));
      awaitPaint();
    });
    after<Observer, [Element]>(prototype, 'unobserve', (self, [one]) => changes.forget(self, one));
    after(prototype, 'disconnect', (observer) => changes.forget(observer));
  };
  watch(ResizeObserver.prototype, (target) => `${target.clientWidth} ${target.clientHeight}`);
  watch(IntersectionObserver.prototype, thresholdsPassed);
}

function thresholdsPassed(target: Element, observer: IntersectionObserver): string {
  const { root, rootMargin, thresholds } = observer;
  const box = target.getBoundingClientRect();
  const view =
    root instanceof Element
      ? root.getBoundingClientRect()
      : new DOMRect(0, 0, innerWidth, innerHeight);
  const [up = 0, right = 0, down = 0, left = 0] = rootMargin.split(' ').map((margin, side) => {
    const unit = margin.endsWith('%') ? (side % 2 ? view.width : view.height) / 100 : 1;
    return Number.parseFloat(margin) * unit;
  });
  const width = Math.min(box.right, view.right + right) - Math.max(box.left, view.left - left);
  const height = Math.min(box.bottom, view.bottom + down) - Math.max(box.top, view.top - up);
  if (width < 0 || height < 0 || !target.checkVisibility()) return '';
  return thresholds.map((share) => width * height >= share * box.width * box.height).join();
}

/** Reading a place works out the layout, so only those that the game listens to are read. */
function watchScrolling(changes: WatchedValues): void {
  const watch = (target: EventTarget | undefined): void => {
    if (target instanceof Element) {
      changes.watch(changes, target, () => `${target.scrollLeft} ${target.scrollTop}`);
    } else changes.watch(changes, window, () => `${scrollX} ${scrollY}`);
  };
  after(EventTarget.prototype, 'addEventListener', (target, [type]) => {
    if (type === 'scroll') watch(target);
  });
  for (const owner of [window, Document.prototype, HTMLElement.prototype]) {
    afterSet<EventTarget>(owner, 'onscroll', watch);
  }
}
