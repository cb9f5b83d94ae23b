import type { Frame, Totals } from './frame.ts';
import { Game } from './game.ts';
import { GameTime } from './game-time.ts';
import type { Cancel } from './host.ts';
import { DEFAULT_MODEL, MODELS } from './models/index.ts';
import type { Model } from './models/model.ts';
import { checkOptions, checkSettings, type LoopOptions, refuse } from './options.ts';
import { display } from './pacers/display.ts';
import { PACERS } from './pacers/index.ts';
import { ManualDisplay } from './pacers/manual.ts';
import type { Wait } from './pacers/pacer.ts';
import { createRateMeter, type Rates } from './rate-meter.ts';
import { applySettings, type LoopSettings, type SettingsChange } from './settings.ts';
import { systemHost } from './system-host.ts';

/** Makes a game loop. It does nothing until `start`. Throws at once on a bad option. */
export function createLoop<Input = unknown>(options: LoopOptions<Input>): Loop<Input> {
  checkOptions(options);
  return new Loop(options);
}

/** Joins a pacer, which says when a frame starts, to a model, which says what it does. */
export class Loop<Input = unknown> {
  readonly #options: LoopOptions;
  readonly #game: Game;
  readonly #model: Model;
  readonly #time: GameTime;
  #rates: () => Rates;
  readonly #manual = new ManualDisplay();
  #pacer: LoopSettings['pacer'] | undefined;
  #wait: Wait | undefined;
  /** Set while a frame is on its way. */
  #cancel: Cancel | undefined;
  #unwatch: Cancel | undefined;
  #started = false;
  #inFrame = false;

  constructor(options: LoopOptions) {
    const game = new Game(options.host ?? systemHost(), options, this.#fail);
    const linked = options.worker as ((game: Game) => Model) | undefined;
    this.#options = options;
    this.#game = game;
    this.#model = linked?.(game) ?? new MODELS[options.model ?? DEFAULT_MODEL](game);
    this.#time = new GameTime(game);
    this.#rates = createRateMeter(game);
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
    return this.#rates();
  }

  /** The fractional rate of the display's frame callbacks, while the clock is locked to them. */
  get refreshHz(): number | undefined {
    const { clock } = this.#game;
    return clock.locked ? 1000 / clock.periodMs : undefined;
  }

  /** The frame rate that the pacer aims for, after even and automatic caps; `Infinity` if none. */
  get targetFps(): number {
    return 1000 / this.#game.pacedMs;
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
    this.#rates = createRateMeter(game);
    this.#unwatch = game.host.watchHidden?.((hidden) => {
      game.hidden = hidden;
      this.#sync();
    });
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

  /** Under the `manual` pacer, runs the frame for `timeMs`, unless the cap lets it pass. */
  advance(timeMs: number): void {
    if (this.#game.settings.pacer !== 'manual') refuse('advance needs pacer "manual"');
    if (!Number.isFinite(timeMs)) refuse(`advance needs a time in milliseconds, not ${timeMs}`);
    this.#manual.refresh(timeMs);
  }

  /** Asks for one more frame. Only the `event` model needs asking. */
  requestFrame(): void {
    this.#game.requested = true;
    this.#schedule();
  }

  /** Brings every part into line with the settings, and with whether the loop should run. */
  #sync(): void {
    const game = this.#game;
    const { settings, hidden } = game;
    const running = this.#started && !(hidden && settings.whenHidden === 'pause');
    // A hidden page gets no frame callbacks, and has no use for precision.
    const useEco = hidden || (settings.pacer === 'display' && !game.host.display);
    const pacer = useEco ? 'eco' : settings.pacer;

    if (!game.running) this.#time.restart();
    game.running = running;
    game.stepMs = 1000 / settings.tickRate;
    game.stepS = game.stepMs / 1000;
    game.timeScale = settings.paused ? 0 : settings.timeScale;
    // A sleep needs a length, so without a cap there is one frame for each tick.
    const uncappedMs =
      pacer === 'display' || pacer === 'manual' || pacer === 'uncapped' ? 0 : game.stepMs;
    game.periodMs = 1000 / settings.maxFps || uncappedMs;
    this.#model.sync();
    game.pacedMs = game.periodMs;
    this.#usePacer(running ? pacer : undefined);
    this.requestFrame();
  }

  #usePacer(pacer: LoopSettings['pacer'] | undefined): void {
    // A sleep was timed by the old settings. A frame callback is as good as it was.
    if (pacer !== 'display' || pacer !== this.#pacer) {
      this.#cancel?.();
      this.#cancel = undefined;
    }
    if (pacer === this.#pacer) return;
    this.#pacer = pacer;
    this.#wait =
      pacer === 'manual'
        ? display(this.#game, this.#runFrame, this.#manual)
        : pacer && PACERS[pacer](this.#game, this.#runFrame);
    if (pacer === 'manual') this.#time.restartAtNextFrame();
    this.#game.clock.locked = false;
  }

  /** While a frame is on its way or under way, a second wait would make two loops. */
  #schedule(): void {
    if (!this.#inFrame) this.#cancel ??= this.#wait?.();
  }

  readonly #runFrame = (timeMs: number): void => {
    const game = this.#game;
    const { frame } = game;
    const options = this.#options;
    this.#cancel = undefined;
    if (!game.running) return;
    game.requested = false;
    frame.count++;
    frame.ticks = 0;
    frame.timeMs = timeMs;
    this.#time.measure();

    this.#inFrame = true;
    try {
      if (options.onFrame) frame.startMs = game.host.now();
      this.#model.advance(frame);
      if (options.onFrame) frame.updateMs = game.host.now() - frame.startMs;
      if (game.running && !game.hidden) options.render?.(frame.alpha);
      if (options.onFrame) {
        frame.renderMs = game.host.now() - frame.startMs - frame.updateMs;
        options.onFrame(frame);
      }
    } catch (error) {
      this.#inFrame = false;
      this.#fail(error);
    }
    this.#inFrame = false;
    game.asleep = this.#model.sleeps && !game.requested;
    if (!game.asleep) this.#schedule();
  };

  readonly #fail = (error: unknown): void => {
    this.stop();
    if (!this.#options.onError) throw error;
    this.#options.onError(error);
  };
}
