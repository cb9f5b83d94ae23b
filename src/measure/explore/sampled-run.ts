import { z } from 'zod';
import { steadyDisplay } from '../../game/display.ts';
import type { InputScript } from '../../game/input.ts';
import { pagePlan } from '../../game/plan.ts';
import { type BrowserSession, type Run, withRun } from '../../game/run.ts';
import { Activity } from './activity.ts';
import { type CodeMap, CodeReader, counting, OWN_SCRIPT } from './coverage.ts';
import pageScript from './page/main.ts?page-script';
import { outputSchema, type Point, pointSchema, type Ui, uiSchema } from './reports.ts';
import type { Sample } from './samples.ts';

/**
 * The lowest rate that is checked. It has the fewest frames to pay for, and a screen that counts
 * its frames lasts longest there, so input that waits for one is late enough at every rate.
 */
const EXPLORING_HZ = 30;

export interface ExploredGame {
  session: BrowserSession;
  probes: string[];
  /** Whether to throw `LedOn` if the page only leads to another. */
  followsRedirect: boolean;
}

/** A run that reports the code which it runs, and what it shows. */
export class SampledRun {
  readonly run: Run;
  readonly code: CodeReader;

  constructor(run: Run, map: CodeMap) {
    this.run = run;
    this.code = new CodeReader(run.devtools, map);
  }

  /** Plays on, and gives all that the game has done since the last sample. */
  async sampleAt(endMs: number, onShow: boolean = false): Promise<Sample> {
    const { run } = this;
    await run.playUntil(endMs, onShow);
    const [outputs, code] = await Promise.all([
      run.ask('output', outputSchema),
      run.answered(this.code.read()),
    ]);
    const sums: Sample['sums'] = new Map();
    for (const [kind, timed] of outputs.flat()) {
      const known = sums.get(kind) ?? new Map<number, number>();
      for (const [atMs, sum] of timed) known.set(atMs, (known.get(atMs) ?? 0) + sum);
      sums.set(kind, known);
    }
    return { activity: new Activity(code, sums.keys()), sums };
  }

  /** What each of the game's windows offers, the outermost first. */
  ui(): Promise<Ui[]> {
    return this.run.ask('ui', uiSchema);
  }

  /** What stood out on the canvas when it was last on show. */
  async shapes(): Promise<Point[]> {
    return (await this.run.ask('shapes', z.array(pointSchema))).flat();
  }
}

/** Runs whose code is to be compared must share a `map`. */
export function withSampledRun<Value>(
  { session, probes }: ExploredGame,
  { input, map }: { input: InputScript; map: CodeMap },
  use: (run: SampledRun) => Promise<Value>,
): Promise<Value> {
  const script = `${pageScript}\n//# sourceURL=${OWN_SCRIPT}\n`;
  const plan = pagePlan(steadyDisplay(EXPLORING_HZ), { settings: probes });
  return withRun(
    { ...session, browser: counting(session.browser) },
    { script, plan, input },
    (run) => use(new SampledRun(run, map)),
  );
}
