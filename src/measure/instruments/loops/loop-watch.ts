import { callStack, placesIn } from '../../../game/page/stack.ts';
import type { Place } from '../../../game/place.ts';
import type { StepListener } from '../state/hooks.ts';
import { Keyed } from '../state/keyed.ts';
import type { Site } from '../state/sites.ts';
import type { SecondLoop } from './second-loop.ts';

/** A loop that has not run for this long has ended. */
const ALIVE_MS = 120;
const SAME_FRAME_MS = 8;
const SKIPPED_FRAME_MS = 25;
/** Two loops may overlap for a moment as one hands over to the other. */
const FEWEST_REPEATS = 20;
/** A request that is made this often carries a loop on, and does not start one. */
const USUAL_REQUESTS = 10;
const STACK_DEPTH = 16;
const STACKS_PER_TURN = 20;
const MOST_REPORTED = 5;

export type Scheduler = 'frame' | 'timeout' | 'interval';

/** An interval, or a chain of callbacks in which each asks for the next. */
interface TrackedLoop {
  number: number;
  startedMs: number;
  isInterval: boolean;
  /** The stacks of all that was asked for by the callback or the event that started it. */
  requests: string[];
  /** When it last ran at all, and when in a frame: a chain may wait on a timer between frames. */
  ranMs: number;
  frameMs: number;
  /** How often it and another loop did the same. */
  repeats: number;
}

/** One call of a loop's callback, with the promises that it settles. */
interface LoopCall {
  loop: TrackedLoop;
  isFrame: boolean;
  /** Another live loop, whose callback has the same text. */
  rival: TrackedLoop | undefined;
  requests: string[];
  /** Steps on values that another loop stepped last, and on others. */
  shared: number;
  own: number;
}

/**
 * Finds loops that run the same code on the same state or the same canvas. Loops that share code
 * but each move a thing of their own, as tweens do, are not doubled.
 */
export class LoopWatch implements StepListener {
  readonly #clock: { nowMs: number };
  readonly #texts = new WeakMap<object, string>();
  readonly #lastByText = new Map<string, TrackedLoop>();
  readonly #users = new Keyed<Map<unknown, { loop: TrackedLoop; atMs: number }>>(() => new Map());
  readonly #requestCounts = new Map<string, number>();
  readonly #doubled = new Set<TrackedLoop>();
  #call: LoopCall | undefined;
  #loops = 0;
  #stacks = 0;

  constructor(clock: { nowMs: number }) {
    this.#clock = clock;
  }

  /** The game asks for `callback` to be called soon. Gives what to call in its place. */
  request(callback: (...args: unknown[]) => unknown, scheduler: Scheduler): typeof callback {
    const isInterval = scheduler === 'interval';
    const call = this.#call;
    const requests = call?.requests ?? [];
    const stack = this.#stacks++ < STACKS_PER_TURN ? callStack(STACK_DEPTH) : '';
    this.#requestCounts.set(stack, (this.#requestCounts.get(stack) ?? 0) + 1);
    const carriesOn = requests.push(stack) === 1 && !isInterval && !call?.loop.isInterval;
    const startedMs = this.#clock.nowMs;
    const loop =
      carriesOn && call
        ? call.loop
        : {
            number: this.#loops++,
            startedMs,
            isInterval,
            requests,
            ranMs: 0,
            frameMs: 0,
            repeats: 0,
          };
    const begin = (): void => this.#begin(loop, callback, scheduler === 'frame');
    return function (this: unknown, ...args): unknown {
      begin();
      return callback.apply(this, args);
    };
  }

  step(site: Site, owner: object, key: unknown): void {
    const call = this.#call;
    if (call?.rival) call[this.#isShared(call, owner, key, site) ? 'shared' : 'own']++;
  }

  /** The game begins to paint over all of a canvas. */
  repaint(canvas: object): void {
    const call = this.#call;
    if (call?.rival && this.#isShared(call, canvas, '', '')) call.shared = Infinity;
  }

  endTurn(): void {
    this.#end();
    this.#stacks = 0;
  }

  read(): SecondLoop[] {
    return [...this.#doubled]
      .sort((a, b) => a.number - b.number)
      .slice(0, MOST_REPORTED)
      .map(({ startedMs, isInterval, requests }) => ({
        startedMs,
        isInterval,
        stack: this.#startingCalls(requests),
      }));
  }

  #begin(loop: TrackedLoop, callback: object, isFrame: boolean): void {
    this.#end();
    const { nowMs } = this.#clock;
    const text = this.#texts.get(callback) ?? String(callback);
    const last = this.#lastByText.get(text);
    // Chains that were always there and each skip frames share one pace, as GameMaker's two do.
    const isPaced = isFrame && loop.startedMs < ALIVE_MS && nowMs - loop.frameMs > SKIPPED_FRAME_MS;
    const rival =
      last && last !== loop && nowMs - last.ranMs < ALIVE_MS && !isPaced ? last : undefined;
    this.#texts.set(callback, text);
    this.#lastByText.set(text, loop);
    loop.ranMs = nowMs;
    if (isFrame) loop.frameMs = nowMs;
    this.#call = { loop, isFrame, rival, requests: [], shared: 0, own: 0 };
  }

  #end(): void {
    const { loop, rival, isFrame, shared = 0, own = 0 } = this.#call ?? {};
    this.#call = undefined;
    if (!loop || !rival || shared === 0 || shared < own) return;
    // Of two frame callbacks, only the later one is seen to repeat the other.
    if (isFrame) rival.repeats++;
    // Loops that each end at once and start another do not add up.
    if (Math.min(++loop.repeats, rival.repeats) < FEWEST_REPEATS) return;
    this.#doubled.add(loop.number > rival.number ? loop : rival);
  }

  #isShared({ loop, isFrame }: LoopCall, owner: object, key: unknown, use: unknown): boolean {
    const users = this.#users.get(owner, key);
    const last = users.get(use);
    const atMs = this.#clock.nowMs;
    users.set(use, { loop, atMs });
    // Two chains of frame callbacks may take turns, as GameMaker's do, and still step once a frame.
    return !!last && last.loop !== loop && atMs - last.atMs < (isFrame ? SAME_FRAME_MS : ALIVE_MS);
  }

  /** Of the rarest request, the calls that the loop does not also make to carry itself on. */
  #startingCalls(requests: string[]): Place[] {
    const countOf = (stack: string): number => this.#requestCounts.get(stack) ?? 0;
    const [rarest = ''] = requests.toSorted((a, b) => countOf(a) - countOf(b));
    const usual = [...this.#requestCounts.keys()]
      .filter((stack) => stack !== rarest && countOf(stack) >= USUAL_REQUESTS)
      .flatMap((stack) => placesIn(stack).map((place) => JSON.stringify(place)));
    const places = placesIn(rarest);
    const first = places.findIndex((place) => !usual.includes(JSON.stringify(place)));
    return places.slice(Math.max(0, first));
  }
}
