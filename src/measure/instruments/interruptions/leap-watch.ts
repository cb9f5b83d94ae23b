import type { Hitch } from '../../../game/display.ts';
import { callersIn, stackOfStep } from '../state/callers.ts';
import type { Stride } from '../state/change.ts';
import type { StepListener } from '../state/hooks.ts';
import { Keyed } from '../state/keyed.ts';
import type { Site } from '../state/sites.ts';
import type { Aftermath, Leap } from './leap.ts';

/** How long values are watched for on each side of an interruption. */
export const BEFORE_MS = 400;
const AFTER_MS = 200;
/** A value that began or ceased to move this far inside that time does not show how it usually moves. */
const MARGIN_MS = 60;
/** A step that is worth this long has not been clamped. The usual clamps are 0.05 to 0.25 s. */
const LONG_STEP_MS = 750;
/** Loops that bound their catching up stop at a few seconds. */
const LONG_CATCH_UP_MS = 10_000;
const MOST_VALUES = 2000;
const MOST_STACKS = 200;
const MOST_LEAPS = 40;

/** What one step has done to one value. */
interface History {
  site: Site;
  key: string;
  firstMs: number;
  lastMs: number;
  steps: number;
  total: number;
  largest: number;
  last?: Stride;
  /** Each step built on the last, where a body that rests on a floor is put back each time. */
  isCarried: boolean;
  stack?: string;
  leap?: Pick<Leap, 'how' | 'size'>;
}

/** Compares the steps that a game takes just after an interruption with those just before it. */
export class LeapWatch implements StepListener {
  readonly #clock: { nowMs: number };
  readonly #spell: Hitch;
  readonly #histories = new Keyed<Map<Site, History>>(() => new Map());
  readonly #all: History[] = [];
  /** How often each step was taken before and after, for all values together. */
  readonly #counts = new Map<Site, { before: number; after: number }>();
  readonly #taken = new Set<Site>();
  #stacks = 0;
  #longestFrameMs = 0;

  constructor(clock: { nowMs: number }, spell: Hitch) {
    this.#clock = clock;
    this.#spell = spell;
  }

  step(site: Site, owner: object, key: unknown, _old: number, stride: Stride): void {
    const side = this.#side;
    if (!side || stride.to === stride.from) return;
    this.#taken.add(site);
    const histories = this.#histories.get(owner, key);
    const history = histories.get(site);
    if (side === 'before') this.#learn(history ?? this.#open(histories, site, key), stride);
    else if (history && this.#wasMoving(history)) this.#compare(history, stride);
  }

  overflow(site: Site, owner: object, key: unknown): void {
    const history = this.#side === 'after' && this.#histories.get(owner, key).get(site);
    if (history) this.#note(history, { how: 'not-finite', size: 0 });
  }

  /** `startMs` is when the turn began, since one that waits on the clock moves it. */
  endTurn(startMs: number, tookMs: number): void {
    const side = this.#sideAt(startMs);
    if (!side) return;
    if (side === 'after') this.#longestFrameMs = Math.max(this.#longestFrameMs, tookMs);
    for (const site of this.#taken) {
      const counts = this.#counts.get(site) ?? { before: 0, after: 0 };
      counts[side] += site.taken;
      this.#counts.set(site, counts);
    }
    this.#taken.clear();
  }

  read(): Aftermath {
    const leaps = new Map<string, Leap>();
    for (const history of this.#all) {
      const { site, key, total, stack } = history;
      const leap = history.leap ?? this.#catchUpOf(history);
      if (!leap || stack === undefined) continue;
      const speed = total * (1000 / BEFORE_MS);
      const id = `${site.id} ${stack}`;
      if (leaps.has(id)) continue;
      leaps.set(id, { site: site.id, callers: callersIn(stack), key, speed, ...leap });
    }
    return {
      leaps: [...leaps.values()].slice(0, MOST_LEAPS),
      longestFrameMs: this.#longestFrameMs,
    };
  }

  get #side(): 'before' | 'after' | undefined {
    return this.#sideAt(this.#clock.nowMs);
  }

  #sideAt(timeMs: number): 'before' | 'after' | undefined {
    const { atMs, durationMs } = this.#spell;
    if (timeMs < atMs) return timeMs >= atMs - BEFORE_MS ? 'before' : undefined;
    const sinceMs = timeMs - atMs - durationMs;
    return sinceMs >= 0 && sinceMs < AFTER_MS ? 'after' : undefined;
  }

  #open(histories: Map<Site, History>, site: Site, key: unknown): History {
    const history: History = {
      site,
      key: String(key).replace(/@\d+$/, ''),
      firstMs: this.#clock.nowMs,
      lastMs: 0,
      steps: 0,
      total: 0,
      largest: 0,
      isCarried: false,
    };
    histories.set(site, history);
    if (this.#all.length < MOST_VALUES) this.#all.push(history);
    return history;
  }

  #learn(history: History, stride: Stride): void {
    const step = stride.to - stride.from;
    history.isCarried = stride.to !== history.last?.to;
    history.last = stride;
    history.lastMs = this.#clock.nowMs;
    history.steps++;
    history.total += Math.abs(step);
    history.largest = Math.max(history.largest, Math.abs(step));
  }

  #wasMoving({ firstMs, lastMs }: History): boolean {
    const { atMs } = this.#spell;
    return firstMs < atMs - BEFORE_MS + MARGIN_MS && lastMs > atMs - MARGIN_MS;
  }

  #compare(history: History, { from, to }: Stride): void {
    const { last, largest, steps, isCarried } = history;
    if (history.stack === undefined && this.#stacks++ < MOST_STACKS) history.stack = stackOfStep();
    // A step against the flow is a wrap.
    if (!last || (to - from) * (last.to - last.from) < 0) return;
    const ratio = Math.abs(to - from) / largest;
    // A fall from rest grows with the square of the time.
    const worthMs = ((isCarried ? ratio : Math.sqrt(ratio)) * BEFORE_MS) / steps;
    if (worthMs >= LONG_STEP_MS) this.#note(history, { how: 'step', size: Math.abs(to - from) });
  }

  #note(history: History, leap: NonNullable<History['leap']>): void {
    if (history.leap) return;
    history.leap = leap;
    history.stack = stackOfStep();
  }

  #catchUpOf({ site }: History): History['leap'] {
    const { before = 0, after = 0 } = this.#counts.get(site) ?? {};
    const worthMs = (after / before) * BEFORE_MS;
    return worthMs >= LONG_CATCH_UP_MS ? { how: 'catch-up', size: worthMs } : undefined;
  }
}
