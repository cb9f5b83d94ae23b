import type { Clock } from './clock.ts';
import { wrap, wrapGetter, wrapNew } from './patch.ts';
import { prototypeOf } from './scope.ts';

/** The same in every run, since games seed their own generators from the date. */
const EPOCH_MS = Date.UTC(2025, 0, 1, 12);

const INPUT_EVENTS = [
  ...['keydown', 'keypress', 'keyup', 'beforeinput', 'input'],
  ...['mousedown', 'mousemove', 'mouseup', 'mouseover', 'mouseout', 'wheel'],
  ...['pointerdown', 'pointermove', 'pointerup', 'pointerover', 'pointerout', 'pointercancel'],
  ...['touchstart', 'touchmove', 'touchend', 'touchcancel'],
  ...['click', 'dblclick', 'auxclick', 'contextmenu', 'focus', 'blur'],
];

/** What `Temporal.Now` is built from. */
interface Instant {
  toZonedDateTimeISO(zone: unknown): Record<string, () => unknown>;
}

/** Puts every way to read the time on `clock`. `performance.now` counts from `originMs`. */
export function replaceTime(clock: Clock, originMs: number): void {
  const now = (): number => clock.read() - originMs;
  const dateNow = (): number => EPOCH_MS + Math.floor(clock.read());
  Performance.prototype.now = now;
  wrapGetter(Performance.prototype, 'timeOrigin', () => EPOCH_MS + originMs);
  wrapGetter(prototypeOf('PerformanceTiming'), 'navigationStart', () => EPOCH_MS + originMs);
  wrapGetter(prototypeOf('AnimationTimeline'), 'currentTime', () => clock.nowMs);
  replaceDate(dateNow);
  replaceTemporal(dateNow);
  replaceMarks(now);
  replaceEventStamps(() => clock.nowMs - originMs);
}

/** A game may keep an event and read its time later, so input is stamped as it arrives. */
function replaceEventStamps(now: () => number): void {
  const stamps = new WeakMap<Event, number>();
  const stamp = (event: Event): number | undefined => {
    if (!stamps.has(event)) stamps.set(event, now());
    return stamps.get(event);
  };
  wrapGetter(Event.prototype, 'timeStamp', stamp);
  for (const type of INPUT_EVENTS) addEventListener(type, stamp, { capture: true, passive: true });
  wrap<EventTarget, [Event]>(EventTarget.prototype, 'dispatchEvent', (_self, [event], proceed) => {
    if (event instanceof Event) stamp(event);
    return proceed();
  });
}

function replaceDate(now: () => number): void {
  Date.now = now;
  globalThis.Date = new Proxy(Date, {
    apply: (RealDate) => new RealDate(now()).toString(),
    construct: (RealDate, args, newTarget) =>
      Reflect.construct(RealDate, args.length > 0 ? args : [now()], newTarget),
  });
}

function replaceTemporal(now: () => number): void {
  const { Now, Instant } = Reflect.get(globalThis, 'Temporal') ?? {};
  if (!Now) return;
  const instant = (): Instant => Instant.fromEpochMilliseconds(now());
  const zoned = (zone: unknown = Now.timeZoneId()): Record<string, () => unknown> =>
    instant().toZonedDateTimeISO(zone);
  Object.assign(Now, { instant, zonedDateTimeISO: zoned });
  for (const part of ['DateTime', 'Date', 'Time']) {
    Now[`plain${part}ISO`] = (zone: unknown): unknown => zoned(zone)[`toPlain${part}`]?.();
  }
}

function replaceMarks(now: () => number): void {
  type Mark = [name: string, options?: PerformanceMarkOptions];
  type Measure = [name: string, start?: string | PerformanceMeasureOptions, end?: string];
  const stamped = (options?: PerformanceMarkOptions): PerformanceMarkOptions => ({
    ...options,
    startTime: options?.startTime ?? now(),
  });

  wrapNew<PerformanceMark, Mark>('PerformanceMark', ([name, options], make) =>
    make(name, stamped(options)),
  );
  wrap<Performance, Mark>(Performance.prototype, 'mark', (_self, args, proceed) => {
    args[1] = stamped(args[1]);
    return proceed();
  });
  wrap<Performance, Measure>(Performance.prototype, 'measure', (_self, args, proceed) => {
    const [, start, endMark] = args;
    const options = typeof start === 'string' ? { start } : { ...start };
    const endsNow = (endMark ?? options.end ?? options.duration) === undefined;
    if (endsNow) args[1] = { ...options, end: now() };
    return proceed();
  });
}
