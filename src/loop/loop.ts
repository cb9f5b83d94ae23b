import { DisplayClock } from './display-clock.ts';
import type { Frame, Totals } from './frame.ts';
import { Game } from './game.ts';
import { GameTime } from './game-time.ts';
import type { Cancel } from './host.ts';
import { createModel, DEFAULT_MODEL } from './models/index.ts';
import type { Model } from './models/model.ts';
import { checkOptions, checkSettings, type LoopOptions } from './options.ts';
import { createPacer } from './pacers/index.ts';
import type { Pacer, Pacing } from './pacers/pacer.ts';
import { RateMeter, type Rates } from './rate-meter.ts';
import {
  applySettings,
  type LoopSettings,
  type PacerName,
  type SettingsChange,
} from './settings.ts';
import { systemHost } from './system-host.ts';

/** Browsers wake the timers of a hidden page only once a second. */
const HIDDEN_TIMER_MS = 1000;
/** A wait that was asked for may run this much over before the clamp applies to it. */
const WAIT_ALLOWANCE = 1.5;

/** Makes a game loop. It does nothing until `start`. Throws at once on a bad option. */
export function createLoop<Input = unknown, State = unknown>(
  options: LoopOptions<Input, State>,
): Loop<Input> {
  return new Loop(options);
}

/** Joins a pacer, which says when a frame starts, to a model, which says what it does. */
export class Loop<Input = unknown> {
  readonly #options: LoopOptions;
  readonly #game: Game;
  readonly #model: Model;
  readonly #pacing: Pacing;
  readonly #time: GameTime;
  readonly #meter: RateMeter;
  #pacer: Pacer | undefined;
  #pacerName: PacerName | undefined;
  #started = false;
  #unwatch: Cancel | undefined;
  /** While a frame is on its way or under way, asking the pacer again would make two loops. */
  #scheduled = false;
  #inFrame = false;

  constructor(options: LoopOptions) {
    checkOptions(options);
    const host = options.host ?? systemHost();
    const game = new Game(host, options, (error) => this.#fail(error));
    const clock = new DisplayClock();
    const run = (timeMs: number): void => this.#runFrame(timeMs);
    game.timed = options.onFrame !== undefined;
    this.#options = options;
    this.#game = game;
    this.#model = createModel(options.model ?? DEFAULT_MODEL, game);
    this.#pacing = { host, settings: game.settings, clock, periodMs: 0, run };
    this.#time = new GameTime(game, clock);
    this.#meter = new RateMeter(game);
    applySettings(game.settings, options);
    this.#sync();
  }

  /** True from `start` until `stop` or an error. */
  get running(): boolean {
    return this.#started;
  }

  get settings(): Readonly<LoopSettings> {
    return this.#game.settings;
  }

  /** The latest frame. The object is reused. */
  get frame(): Readonly<Frame> {
    return this.#game.frame;
  }

  get totals(): Readonly<Totals> {
    return this.#game.totals;
  }

  /** Averages since they were last worked out, which is at most once a second. */
  get rates(): Readonly<Rates> {
    return this.#meter.read();
  }

  /** The fractional rate of the display's frame callbacks, while the clock is locked to them. */
  get refreshHz(): number | undefined {
    const { clock } = this.#pacing;
    return clock.locked ? 1000 / clock.periodMs : undefined;
  }

  /** The frame rate that the pacer aims for, after even and automatic caps; `Infinity` if none. */
  get targetFps(): number {
    return 1000 / (this.#pacer?.periodMs ?? this.#pacing.periodMs);
  }

  /** The cap. Assigning to it is short for `configure({ maxFps })`. */
  get maxFps(): number {
    return this.#game.settings.maxFps;
  }

  set maxFps(maxFps: number | undefined) {
    this.configure({ maxFps });
  }

  /** Starts, or carries on after `stop`. The time in between is not caught up on. */
  start(): void {
    if (this.#started) return;
    const game = this.#game;
    this.#started = true;
    this.#meter.restart(game.host.now());
    this.#unwatch = game.host.watchHidden?.((hidden) => {
      game.hidden = hidden;
      this.#sync();
    });
    this.#sync();
  }

  /** Stops at once, even from inside a callback, and leaves nothing scheduled. */
  stop(): void {
    this.#started = false;
    this.#unwatch?.();
    this.#unwatch = undefined;
    this.#sync();
  }

  /** Changes settings, at any time and with no jump. If one is bad it throws and changes none. */
  configure(change: SettingsChange): void {
    checkSettings(change);
    applySettings(this.#game.settings, change);
    this.#sync();
  }

  /** Pauses, and runs exactly one tick. */
  step(): void {
    this.configure({ paused: true });
    this.#game.pass(this.#game.stepMs);
    this.#model.step();
  }

  /** Queues input for the tick that covers `timeMs`, such as a DOM event's `timeStamp`. */
  send(event: Input, timeMs: number = this.#game.host.now()): void {
    this.#model.input(event, timeMs);
    this.requestFrame();
  }

  /** Asks for one more frame. Only the `event` model needs asking. */
  requestFrame(): void {
    this.#game.frameRequested = true;
    this.#schedule();
  }

  /** Brings every part into line with the settings, and with whether the loop should run. */
  #sync(): void {
    const game = this.#game;
    const { settings, hidden } = game;
    const running = this.#started && !(hidden && settings.whenHidden === 'pause');
    if (running && !game.running) this.#time.restart();
    game.running = running;
    game.stepMs = 1000 / settings.tickRate;
    game.timeScale = settings.paused ? 0 : settings.timeScale;
    this.#model.sync();

    const periodMs = 1000 / Math.min(settings.maxFps, this.#model.maxFps);
    this.#pacing.periodMs = periodMs;
    this.#time.plannedGapMs = WAIT_ALLOWANCE * Math.max(periodMs, hidden ? HIDDEN_TIMER_MS : 0);
    // A hidden page gets no frame callbacks, and has no use for precision.
    this.#usePacer(running ? (hidden ? 'eco' : settings.pacer) : undefined);
    this.requestFrame();
  }

  /** Also withdraws the frame that is on its way, since it was timed by the old settings. */
  #usePacer(name: PacerName | undefined): void {
    if (this.#scheduled) this.#pacer?.cancel();
    this.#scheduled = false;
    if (name === this.#pacerName) return;
    this.#pacerName = name;
    this.#pacer = name && createPacer(name, this.#pacing);
    this.#pacing.clock.startOver();
  }

  #schedule(): void {
    if (this.#scheduled || this.#inFrame || !this.#pacer) return;
    this.#scheduled = true;
    this.#pacer.request();
  }

  #runFrame(timeMs: number): void {
    const game = this.#game;
    const { frame } = game;
    this.#scheduled = game.frameRequested = false;
    if (!game.running) return;
    frame.count++;
    frame.ticks = 0;
    frame.timeMs = timeMs;
    this.#time.measure();

    this.#inFrame = true;
    try {
      if (game.timed) this.#advanceTimed();
      else this.#model.advance(frame);
    } catch (error) {
      this.#fail(error);
    } finally {
      this.#inFrame = false;
    }
    if (this.#model.wantsFrame || game.frameRequested) this.#schedule();
  }

  #advanceTimed(): void {
    const { host, frame } = this.#game;
    frame.startMs = host.now();
    this.#model.advance(frame);
    frame.renderMs = host.now() - frame.startMs - frame.updateMs;
    this.#options.onFrame?.(frame);
  }

  #fail(error: unknown): void {
    this.stop();
    if (!this.#options.onError) throw error;
    this.#options.onError(error);
  }
}
