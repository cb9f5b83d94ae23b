import { z } from 'zod';
import { steadyDisplay } from '../../game/display.ts';
import type { InputScript } from '../../game/input.ts';
import { pagePlan } from '../../game/plan.ts';
import { type BrowserSession, type Run, withRun } from '../../game/run.ts';
import { CodeMap, counting, OWN_SCRIPT } from './coverage.ts';
import pageScript from './page/main.ts?page-script';
import { type Offer, offerSchema, type Point, pictureSchema, pointSchema } from './reports.ts';
import { Signs } from './signs.ts';

/**
 * The lowest rate that is checked. It has the fewest frames to pay for, and a screen that counts
 * its frames lasts longest there, so input that waits for one is late enough at every rate.
 */
const EXPLORING_HZ = 30;

export const BEAT_MS = 300;

/** What one run did in a stretch of game time. */
export interface Glance {
  signs: Signs;
  /** By look. */
  hashes: Map<string, number>;
}

/** A stretch of game time in both runs. */
export interface Beat {
  endMs: number;
  trial: Glance;
  control: Glance;
  /** The looks that the two did not show alike. */
  apart: Set<string>;
}

/** Loads a game twice at once, with the same input, and closes both once `use` is done. */
export async function withTwins<Value>(
  session: BrowserSession,
  input: InputScript,
  use: (twins: Twins) => Promise<Value>,
): Promise<Value> {
  const counted = { ...session, browser: counting(session.browser) };
  const script = `${pageScript}\n//# sourceURL=${OWN_SCRIPT}\n`;
  const how = { script, plan: pagePlan(steadyDisplay(EXPLORING_HZ)), input };
  let first: Run | undefined;
  let opened: Promise<unknown>[] = [];
  const result: Promise<Value> = new Promise<Value>((resolve, reject) => {
    const join = (run: Run): Promise<Value> => {
      if (first) use(new Twins(run, first)).then(resolve, reject);
      first = run;
      return result;
    };
    opened = [withRun(counted, how, join).catch(reject), withRun(counted, how, join).catch(reject)];
  });
  await Promise.allSettled([result, ...opened]);
  return result;
}

/** Two runs in step. Input is tried on one, and the other shows what would have happened anyway. */
export class Twins {
  readonly trial: Run;
  readonly control: Run;
  readonly #glances: [() => Promise<Glance>, () => Promise<Glance>];
  nowMs = 0;

  constructor(trial: Run, control: Run) {
    const map = new CodeMap();
    this.trial = trial;
    this.control = control;
    this.#glances = [glancer(trial, map), glancer(control, map)];
  }

  get hasLeft(): boolean {
    return this.trial.hasLeft || this.control.hasLeft;
  }

  /** Plays both on, and gives all that they did since the last beat. */
  async beat(durationMs: number, onShow: boolean = false): Promise<Beat> {
    this.nowMs += durationMs;
    const [glanceTrial, glanceControl] = this.#glances;
    const [trial, control] = await Promise.all([
      this.trial.playUntil(this.nowMs, onShow).then(glanceTrial),
      this.control.playUntil(this.nowMs).then(glanceControl),
    ]);
    return { endMs: this.nowMs, trial, control, apart: unlike(trial, control) };
  }

  /** What each of the game's windows offers, the outermost first. */
  offers(): Promise<Offer[]> {
    return this.trial.ask('offer', offerSchema);
  }

  /** What stood out on the canvas when it was last on show. */
  async shapes(): Promise<Point[]> {
    return (await this.trial.ask('shapes', z.array(pointSchema))).flat();
  }
}

/** The looks that differ between two glances. */
export function unlike({ hashes: a }: Glance, { hashes: b }: Glance): Set<string> {
  return new Set([...a.keys(), ...b.keys()].filter((look) => a.get(look) !== b.get(look)));
}

function glancer(run: Run, map: CodeMap): () => Promise<Glance> {
  const readCode = map.reader(run.devtools);
  return async () => {
    const [pictures, code] = await Promise.all([run.ask('picture', pictureSchema), readCode()]);
    const hashes = new Map<string, number>();
    for (const [look, hash] of pictures.flat()) hashes.set(look, (hashes.get(look) ?? 0) + hash);
    return { signs: new Signs(code, hashes.keys()), hashes };
  };
}
