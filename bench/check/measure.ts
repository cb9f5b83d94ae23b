import { basename } from 'node:path';
import { ROOT } from '../../scripts/run.js';
import type { CheckResult, Verdict } from '../../src/check/result.ts';
import { messageOf } from '../../src/common/input-error.ts';
import { foldersAbove } from '../../src/game/needed-root.ts';
import { OutOfPatience, timedCheck } from '../built-cli.ts';
import type { Subject } from './subjects.ts';

export interface Run {
  verdict: Verdict | 'error' | 'stopped';
  /** From starting the command to its exit. */
  tookMs: number;
  result?: CheckResult;
}

/** The release and today's code, each with no flags. */
export interface Row {
  subject: Subject;
  release: Run | undefined;
  today: Run;
}

export interface Plan {
  /** The folder in which the release is built, if it is to be run. */
  release: string | undefined;
  /** Taking turns to go first shares out the cost of cold caches. */
  isReleaseFirst: boolean;
  /** The release is stopped after this long, which leaves a median below it as it is. */
  patienceMs: number;
}

export async function measure(subject: Subject, plan: Plan): Promise<Row> {
  const path = await subject.prepare();
  const runRelease = async (): Promise<Run | undefined> =>
    plan.release === undefined ? undefined : run(plan.release, path, plan.patienceMs);
  const early = plan.isReleaseFirst ? await runRelease() : undefined;
  const today = await run(ROOT, path);
  return { subject, release: early ?? (await runRelease()), today };
}

export async function run(checkout: string, path: string, patienceMs: number = 0): Promise<Run> {
  try {
    const first = await timedCheck(checkout, [path], patienceMs);
    // A page that loads files from above its folder gets the flag that the command asks for.
    const { verdict, neededRoot } = first.result;
    const isNeeded = (folder: string): boolean => basename(folder) === basename(neededRoot ?? '');
    const root = verdict === 'inconclusive' && foldersAbove(path).find(isNeeded);
    const { result, tookMs } = root
      ? await timedCheck(checkout, [path, '--root', root], patienceMs)
      : first;
    return { verdict: result.verdict, tookMs, result };
  } catch (error) {
    if (error instanceof OutOfPatience) return { verdict: 'stopped', tookMs: patienceMs };
    console.error(`${path}: ${messageOf(error)}`);
    return { verdict: 'error', tookMs: Number.NaN };
  }
}
