import type { Clock } from './clock.ts';
import { wrapGetter } from './patch.ts';

/** The same in every run, since games seed their own generators from the date. */
const EPOCH_MS = Date.UTC(2025, 0, 1, 12);
const IDLE_DELAY_MS = 10;

/** Puts every clock and timer of this window on virtual time. */
export function replaceTime(clock: Clock): void {
  const timer =
    (repeats: boolean) =>
    (handler: unknown, delayMs?: unknown, ...args: unknown[]): number => {
      const run = typeof handler === 'function' ? handler : new Function(String(handler));
      return clock.setTimer(() => run.apply(window, args), Number(delayMs), repeats);
    };
  const clear = (id: unknown): void => clock.clearTimer(Number(id));
  const requestFrame = (callback: FrameRequestCallback): number => clock.requestFrame(callback);
  const cancelFrame = (id: number): void => clock.cancelFrame(id);
  const whenIdle = (callback: IdleRequestCallback): number => {
    const deadline = { didTimeout: false, timeRemaining: (): number => 0 };
    return clock.setTimer(() => callback(deadline), IDLE_DELAY_MS, false);
  };

  Object.assign(window, {
    setTimeout: timer(false),
    setInterval: timer(true),
    clearTimeout: clear,
    clearInterval: clear,
    requestIdleCallback: whenIdle,
    cancelIdleCallback: clear,
    requestAnimationFrame: requestFrame,
    webkitRequestAnimationFrame: requestFrame,
    cancelAnimationFrame: cancelFrame,
    webkitCancelAnimationFrame: cancelFrame,
    Date: virtualDate(() => EPOCH_MS + Math.floor(clock.read())),
  });
  Performance.prototype.now = (): number => clock.read();
  wrapGetter(Performance.prototype, 'timeOrigin', () => EPOCH_MS);
  wrapGetter(AnimationTimeline.prototype, 'currentTime', () => clock.nowMs);

  const stamps = new WeakMap<Event, number>();
  wrapGetter(Event.prototype, 'timeStamp', (event) => {
    if (!stamps.has(event)) stamps.set(event, clock.nowMs);
    return stamps.get(event);
  });
}

function virtualDate(now: () => number): DateConstructor {
  Date.now = now;
  return new Proxy(Date, {
    apply: (RealDate) => new RealDate(now()).toString(),
    construct: (RealDate, args, newTarget) =>
      Reflect.construct(RealDate, args.length > 0 ? args : [now()], newTarget),
  });
}

/**
 * Moves CSS and Web Animations on, whose own timeline the driver has stopped.
 * Returns the elements that they act on.
 */
export function advanceAnimations(byMs: number): Element[] {
  return document.getAnimations().flatMap((animation) => {
    if (animation.playState !== 'running' || animation.timeline !== document.timeline) return [];
    const endMs = Number(animation.effect?.getComputedTiming().endTime);
    const timeMs = Number(animation.currentTime) + byMs * animation.playbackRate;
    animation.currentTime = Math.max(0, Math.min(timeMs, endMs));
    const { effect } = animation;
    return effect instanceof KeyframeEffect && effect.target ? [effect.target] : [];
  });
}
