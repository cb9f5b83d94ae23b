import { InputError } from '../input-error.ts';
import { sum } from '../statistics.ts';
import { inconclusive, judge, onForeignClock } from './analysis/judge.ts';
import { type Run, subjectsOf, toRun } from './analysis/subjects.ts';
import type { CheckOptions, Progress } from './options.ts';
import {
  BASE_HZ,
  type Display,
  type Hitch,
  type PagePlan,
  pagePlan,
  RATES_HZ,
  steadyDisplay,
} from './plan.ts';
import type { Judgement, Picture } from './result.ts';
import { type Outcome, runGame, type Setting } from './run.ts';
import type { Trace } from './trace.ts';

const OTHER_RATES_HZ = RATES_HZ.filter((hz) => hz !== BASE_HZ);
/** The rates, the control and the hitches. */
const USUAL_RUNS = RATES_HZ.length + 2;
const HITCH_MS = 100;
const HITCH_INTERVAL_MS = 700;
/** Phaser holds its step to 1/60 s for its first 120 frames. */
const LEAD_IN_MS = 2200;
/** Soon enough after the last input that few games are over, and late enough to show a gap. */
const PICTURE_AFTER_MS = 1500;
const LEAST_DAWDLE_MS = 5;

/** Runs one game at every rate, and judges it. What it learns on the way is in its fields. */
export class Survey {
  readonly notes: string[] = [];
  readonly pictures: Picture[] = [];
  readonly #options: CheckOptions;
  readonly #onProgress: (progress: Progress) => void;
  #setting: Setting;
  #pixels = false;
  #runsDone = 0;

  constructor(setting: Setting, options: CheckOptions, onProgress: (progress: Progress) => void) {
    this.#setting = setting;
    this.#options = options;
    this.#onProgress = onProgress;
  }

  async judge(): Promise<Judgement> {
    const first = await this.#runBase();
    const { trace } = first;
    this.#noteTroubles(trace);
    const base = this.#toRun(BASE_HZ, first);
    if (subjectsOf(base).length === 0) return inconclusive(this.#whyStill(trace));

    // Whatever runs on a real clock gets much further in a control that takes much longer.
    const frameMs = first.tookMs / ((this.#setting.durationMs * BASE_HZ) / 1000);
    const dawdleMs = trace.foreignClocks.length > 0 ? Math.max(LEAST_DAWDLE_MS, frameMs) : 0;
    const control = await this.#measure('60 Hz again', steadyDisplay(BASE_HZ), { dawdleMs });
    const rates: Run[] = [];
    for (const hz of OTHER_RATES_HZ) rates.push(this.#toRun(hz, await this.#runAt(hz)));
    const hitchy = { ...steadyDisplay(BASE_HZ), hitches: hitchesFor(this.#setting) };
    const hitches = await this.#measure('60 Hz with hitches', hitchy);
    const runs = { base, control, hitches, rates, foreignClocks: trace.foreignClocks };
    const plain = judge(runs);
    const faulty = sum(
      plain.findings.map(({ cause, count }) => (cause === 'per-frame' ? count : 0)),
    );
    if (plain.kept + faulty >= plain.followed || this.#setting.durationMs < 2 * LEAD_IN_MS)
      return plain;

    const settled = await this.#measure('30 Hz after a start at 60 Hz', {
      ...steadyDisplay(30),
      leadInMs: LEAD_IN_MS,
    });
    const second = judge({
      ...runs,
      rates: rates.map((run) => (run.hz === settled.hz ? settled : run)),
    });
    if (second.kept <= plain.kept) return plain;
    this.notes.push(
      'The figures for 30 Hz come from a run that started at 60 Hz, because this game settles on its time step slowly, as Phaser does.',
    );
    return second;
  }

  /** Follows a page that only leads to the game, and falls back on pixels if nothing moves. */
  async #runBase(): Promise<Outcome> {
    const isStill = (outcome: Outcome): boolean =>
      subjectsOf(this.#toRun(BASE_HZ, outcome)).length === 0;
    let outcome = await this.#runAt(BASE_HZ);
    const { leftFor = this.#setting.url } = outcome.trace;
    const isOurs = leftFor.startsWith(`${new URL(this.#setting.url).origin}/`);
    if (isStill(outcome) && isOurs && leftFor !== this.#setting.url) {
      this.notes.push(
        `The page led on to ${new URL(leftFor).pathname}, which was checked instead.`,
      );
      this.#setting = { ...this.#setting, url: leftFor };
      outcome = await this.#restart();
    }
    if (!isStill(outcome) || outcome.trace.leftFor) return outcome;
    this.#pixels = true;
    outcome = await this.#restart();
    if (!isStill(outcome))
      this.notes.push(
        'No single object could be followed, so the picture was followed as a whole.',
      );
    return outcome;
  }

  #restart(): Promise<Outcome> {
    this.#runsDone = 0;
    this.pictures.length = 0;
    return this.#runAt(BASE_HZ);
  }

  async #runAt(hz: number): Promise<Outcome> {
    const { input, durationMs } = this.#setting;
    const atMs = Math.min(durationMs, (input.events.at(-1)?.atMs ?? 0) + PICTURE_AFTER_MS);
    const outcome = await this.#run(
      `${hz} Hz`,
      steadyDisplay(hz),
      {},
      this.#options.pictures ? atMs : undefined,
    );
    if (outcome.picture) this.pictures.push({ hz, atMs, url: outcome.picture });
    return outcome;
  }

  async #measure(step: string, display: Display, rest: Partial<PagePlan> = {}): Promise<Run> {
    return this.#toRun(display.hz, await this.#run(step, display, rest), display.leadInMs);
  }

  async #run(
    step: string,
    display: Display,
    rest: Partial<PagePlan>,
    pictureAtMs?: number,
  ): Promise<Outcome> {
    const plan = pagePlan(display, { probes: this.#options.probes, pixels: this.#pixels, ...rest });
    const onProgress = (share: number): void =>
      this.#onProgress({ step, share: Math.min(1, (this.#runsDone + share) / USUAL_RUNS) });
    onProgress(0);
    const outcome = await runGame(this.#setting, plan, { pictureAtMs, onProgress });
    this.#runsDone++;
    return outcome;
  }

  #toRun(hz: number, { trace }: Outcome, fromMs: number = 0): Run {
    return toRun(hz, trace.tracks, this.#options.ignore, fromMs);
  }

  #noteTroubles({ failedProbes, leftFor }: Trace): void {
    const { blocked, missing, errors } = this.#setting.problems;
    for (const { probe, reason } of failedProbes) {
      const message = `The probe "${probe}" never gave a number: ${reason}.`;
      // In a game that failed to load, the probe is not what is wrong.
      if (blocked.length + missing.length + errors.length === 0) throw new InputError(message);
      this.notes.push(message);
    }
    if (leftFor) this.notes.push(`${this.#departure(leftFor)}, so the run ended there.`);
  }

  #departure(leftFor: string): string {
    return leftFor === this.#setting.url
      ? 'The page tried to reload itself'
      : `The page tried to leave for ${leftFor.slice(0, 200)}`;
  }

  #whyStill({ foreignClocks, leftFor }: Trace): string {
    const { blocked, missing, errors } = this.#setting.problems;
    if (leftFor) return `${this.#departure(leftFor)} before anything had moved for long enough.`;
    if (foreignClocks.length > 0)
      return `Nothing moved in step with the frames. ${onForeignClock(foreignClocks)}`;
    if (errors.length + blocked.length + missing.length > 0) {
      return 'Nothing moved. The game may not have started, because of the problems listed.';
    }
    return 'Nothing moved. If the game waits at a start screen, script a key press or a click.';
  }
}

/** No hitch comes near an input, where it could swallow a whole key press. */
function hitchesFor({ input, durationMs }: Setting): Hitch[] {
  const presses = input.events.filter(({ type }) => type !== 'pointermove');
  return Array.from(
    { length: Math.floor(durationMs / HITCH_INTERVAL_MS) },
    (_, index) => (index + 1) * HITCH_INTERVAL_MS,
  )
    .filter((atMs) => presses.every((event) => Math.abs(event.atMs - atMs) > 1.5 * HITCH_MS))
    .map((atMs) => ({ atMs, durationMs: HITCH_MS }));
}
