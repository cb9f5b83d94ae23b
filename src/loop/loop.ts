import { Frame } from './frame.ts';
import { Game } from './game.ts';
import { GameTime } from './game-time.ts';
import type { Cancel } from './host.ts';
import { DEFAULT_MODEL, MODELS } from './models/index.ts';
import type { LoopParts, Model } from './models/model.ts';
import { checkOptions, checkSettings, type LoopOptions } from './options.ts';
import { FrameCap } from './pacers/frame-cap.ts';
import { PACERS } from './pacers/index.ts';
import type { Wait } from './pacers/pacer.ts';
import { createRateMeter, NO_RATES, type RateMeter, type Rates } from './rate-meter.ts';
import { refuse } from './refuse.ts';
import { RunningTotals, type Totals } from './running-totals.ts';
import {
  applySettings,
  DEFAULT_SETTINGS,
  type LoopSettings,
  type SettingsChange,
} from './settings.ts';
import { systemHost } from './system-host.ts';

/** Input stamped further ahead than this was stamped by another clock, such as `Date.now()`. */
const FOREIGN_STAMP_MS = 3_600_000;

/** Makes a game loop. It does nothing until `start`. Throws at once on a bad option. */
export function createLoop<Input = unknown>(options: LoopOptions<Input>): Loop<Input> {
  checkOptions(options);
  return new Loop(options);
}

/** Joins a pacer, which says when a frame starts, to a model, which says what it does. */
export class Loop<Input = unknown> {
  readonly #options: LoopOptions;
  readonly #parts: LoopParts & { frame: Frame };
  readonly #model: Model;
  #pacer: LoopSettings['pacer'] | undefined;
  #wait: Wait | undefined;
  /** Set while a frame is on its way. */
  #cancel: Cancel | undefined;
  #meter: RateMeter | undefined;
  #unwatch: Cancel | undefined;
  #started = false;
  #inFrame = false;

  constructor(options: LoopOptions) {
    const host = options.host ?? systemHost();
    const settings = { ...DEFAULT_SETTINGS };
    const frame = new Frame();
    const totals = new RunningTotals();
    const cap = new FrameCap(host, settings);
    const time = new GameTime(settings, totals, cap);
    const game = new Game(options, frame, time, totals);
    const parts = { host, settings, cap, frame, totals, time, game, fail: this.#fail };
    const linked = options.worker as ((parts: LoopParts) => Model) | undefined;
    this.#options = options;
    this.#parts = parts;
    this.#model = linked?.(parts) ?? new MODELS[options.model ?? DEFAULT_MODEL](parts);
    applySettings(settings, options);
    this.#sync();
  }

  /** True from `start` until `stop` or an error. */
  get running(): boolean {
    return this.#started;
  }

  get settings(): Readonly<LoopSettings> {
    return this.#parts.settings;
  }

  /** The latest frame. The object is reused. */
  get frame(): Readonly<Frame> {
    return this.#parts.frame;
  }

  get totals(): Readonly<Totals> {
    return this.#parts.totals;
  }

  /** Averages since they were last worked out, which is at most once a second. */
  get rates(): Readonly<Rates> {
    return this.#meter?.(!!this.#cancel) ?? NO_RATES;
  }

  /** The fractional rate of the display's frame callbacks, while the clock is locked to them. */
  get refreshHz(): number | undefined {
    const { clock } = this.#parts.cap;
    return clock.locked ? 1000 / clock.periodMs : undefined;
  }

  /** The frame rate that the pacer aims for, after even and automatic caps; `Infinity` if none. */
  get targetFps(): number {
    return 1000 / this.#parts.cap.periodMs;
  }

  /** The cap. Assigning to it is short for `configure({ maxFps })`. */
  get maxFps(): number {
    return this.#parts.settings.maxFps;
  }

  set maxFps(maxFps: number | undefined) {
    this.configure({ maxFps });
  }

  /** Starts, or carries on after `stop`. The time in between is not caught up on. */
  start(): void {
    if (this.#started) return;
    this.#started = true;
    this.#meter = undefined;
    this.#unwatch = this.#parts.host.watchHidden?.((hidden) => this.#sync(hidden));
    this.#sync();
  }

  /** Stops at once, even from inside a callback, and leaves nothing scheduled. */
  stop(): void {
    if (this.#started) this.#unwatch?.();
    this.#started = false;
    this.#sync();
  }

  /** Changes settings, at any time and with no jump. If one is bad it throws and changes none. */
  configure(change: SettingsChange): void {
    checkSettings(change);
    applySettings(this.#parts.settings, change);
    this.#sync();
  }

  /** Pauses, and runs exactly one tick. */
  step(): void {
    this.configure({ paused: true });
    try {
      this.#model.step();
    } catch (error) {
      this.#fail(error);
    }
  }

  /**
   * Queues input for the tick that covers `timeMs`, such as a DOM event's `timeStamp`. With no time,
   * or one that cannot be on the frames' clock, it is stamped with the present.
   */
  send(event: Input, timeMs: number = Infinity): void {
    const nowMs = this.#pacer === 'manual' ? this.#parts.frame.timeMs : this.#parts.host.now();
    this.#parts.game.inputs.push([event, timeMs < nowMs + FOREIGN_STAMP_MS ? timeMs : nowMs]);
    this.requestFrame();
  }

  /** Forgets the input that no tick has had yet, such as presses during a pause. */
  clearInput(): void {
    this.#model.clearInput();
  }

  /** Under the `manual` pacer, runs the frame for `timeMs`, unless the cap lets it pass. */
  advance(timeMs: number): void {
    if (this.#parts.settings.pacer !== 'manual') refuse('advance needs pacer "manual"');
    if (!Number.isFinite(timeMs)) refuse('advance needs a finite number');
    // A headset goes on asking for frames while its page is hidden.
    if (this.#started && !this.#parts.time.running) this.#sync(false);
    if (this.#cancel && this.#pacer === 'manual') this.#parts.cap.offer(timeMs, this.#runFrame);
  }

  /** Asks for one more frame. Only the `event` model needs asking. */
  requestFrame(): void {
    this.#model.wake?.();
    this.#schedule();
  }

  /** Brings every part into line with the settings, and with whether the loop should run. */
  #sync(hidden = this.#parts.time.hidden): void {
    const { host, settings, cap, time } = this.#parts;
    // A hidden page gets no frame callbacks, and has no use for precision.
    const useEco = hidden || (settings.pacer === 'display' && !host.display);
    const pacer = useEco ? 'eco' : settings.pacer;
    // Time that stood still is not made up for, and manual frames have a clock of their own.
    if (!time.moving || (pacer === 'manual') !== (this.#pacer === 'manual')) {
      time.restart(pacer === 'manual' ? Infinity : host.now());
    }
    time.sync(this.#started, hidden, host.now());

    // A sleep needs a length, so without a cap there is one frame for each tick.
    const uncappedMs =
      pacer === 'manual' || pacer === 'display' || pacer === 'uncapped' ? 0 : time.stepMs;
    cap.aim(1000 / settings.maxFps || uncappedMs);
    this.#model.sync?.();
    this.#usePacer(time.running ? pacer : undefined);
    this.requestFrame();
  }

  #usePacer(pacer: LoopSettings['pacer'] | undefined): void {
    // A sleep was timed by the old settings. A frame callback is as good as it was.
    if (pacer !== 'display' || pacer !== this.#pacer) this.#cancel?.();
    this.#cancel = undefined;
    if (pacer === this.#pacer) return;
    this.#pacer = pacer;
    this.#parts.cap.restart();
    this.#wait = pacer && PACERS[pacer](this.#parts, this.#runFrame);
  }

  /** While a frame is on its way or under way, a second wait would make two loops. */
  #schedule(): void {
    if (!this.#inFrame) this.#cancel ??= this.#wait?.();
  }

  readonly #runFrame = (timeMs: number): void => {
    const { host, frame, time } = this.#parts;
    const options = this.#options;
    this.#cancel = undefined;
    if (!time.running) return;
    frame.count++;
    frame.ticks = 0;
    frame.timeMs = timeMs;
    time.measure(frame);

    this.#inFrame = true;
    try {
      if (options.onFrame) frame.startMs = host.now();
      this.#model.advance(frame);
      // The first frame comes without a wait, so rates count from it.
      this.#meter ??= createRateMeter(this.#parts);
      if (options.onFrame) frame.updateMs = host.now() - frame.startMs;
      if (time.running && !time.hidden) options.render?.(frame.alpha);
      if (options.onFrame) {
        frame.renderMs = host.now() - frame.startMs - frame.updateMs;
        options.onFrame(frame);
      }
    } catch (error) {
      this.#inFrame = false;
      this.#fail(error);
    }
    this.#inFrame = false;
    if (!this.#model.sleep?.()) this.#schedule();
  };

  readonly #fail = (error: unknown): void => {
    this.stop();
    if (!this.#options.onError) throw error;
    this.#options.onError(error);
  };
}
