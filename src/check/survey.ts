import { InputError } from '../common/input-error.ts';
import { type Display, type Hitch, steadyDisplay } from '../game/display.ts';
import { type PagePlan, pagePlan } from '../game/plan.ts';
import { inconclusive, judge, type Runs } from './audits/drawn/judge.ts';
import { type Run, startsSlowly, subjectsOf, toRun } from './audits/drawn/subjects.ts';
import { departure, hasFailures, NOTES, whyStill } from './explain.ts';
import type { CheckOptions, Progress } from './options.ts';
import { BASE_HZ, RATES_HZ } from './plan.ts';
import { type Outcome, runGame, type Setting, type Trace } from './record.ts';
import type { Judgement, Picture } from './result.ts';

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
    if (subjectsOf(base).length === 0) return inconclusive(whyStill(trace, this.#setting));

    // Whatever runs on a real clock gets much further in a control that takes much longer.
    const frameMs = first.tookMs / ((this.#setting.durationMs * BASE_HZ) / 1000);
    const dawdleMs = trace.foreignClocks.length > 0 ? Math.max(LEAST_DAWDLE_MS, frameMs) : 0;
    const control = await this.#measure('60 Hz again', steadyDisplay(BASE_HZ), { dawdleMs });
    const rates: Run[] = [];
    for (const hz of OTHER_RATES_HZ) rates.push(this.#toRun(hz, await this.#runAt(hz)));
    const hitchy = { ...steadyDisplay(BASE_HZ), hitches: hitchesFor(this.#setting) };
    const hitches = await this.#measure('60 Hz with hitches', hitchy);
    return this.#judgeRuns({ base, control, hitches, rates, foreignClocks: trace.foreignClocks });
  }

  /** Gives a game that is slow at 30 Hz a second chance, in case it is slow only while it starts. */
  async #judgeRuns(runs: Runs): Promise<Judgement> {
    const plain = judge(runs);
    const [slowest, ...others] = runs.rates;
    const hasTime = this.#setting.durationMs >= 2 * LEAD_IN_MS;
    if (!slowest || !hasTime || !startsSlowly(runs.base, slowest)) return plain;

    const display = { ...steadyDisplay(slowest.hz), leadInMs: LEAD_IN_MS };
    const settled = await this.#measure(`${slowest.hz} Hz after a start at 60 Hz`, display);
    const second = judge({ ...runs, rates: [settled, ...others] });
    if (second.kept <= plain.kept || second.rates[0]?.speed === null) return plain;
    this.notes.push(NOTES.settled);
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
    if (!isStill(outcome)) this.notes.push(NOTES.pixels);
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
    const plan = pagePlan(display, {
      settings: { drawn: { probes: this.#options.probes, pixels: this.#pixels } },
      ...rest,
    });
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
    for (const { probe, reason } of failedProbes) {
      const message = `The probe "${probe}" never gave a number: ${reason}.`;
      // In a game that failed to load, the probe is not what is wrong.
      if (!hasFailures(this.#setting.problems)) throw new InputError(message);
      this.notes.push(message);
    }
    if (leftFor) this.notes.push(`${departure(leftFor, this.#setting)}, so the run ended there.`);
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
