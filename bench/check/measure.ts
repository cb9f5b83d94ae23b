import { ROOT } from '../../scripts/run.js';
import type { Verdict } from '../../src/check/result.ts';
import { messageOf } from '../../src/common/input-error.ts';
import { timedCheck } from '../built-cli.ts';
import type { Subject } from './subjects.ts';

export interface Run {
  verdict: Verdict | 'error';
  /** From starting the command to its exit, less any exploring. */
  checkingMs: number;
  exploringMs: number;
}

export interface Row {
  subject: Subject;
  /** The release and today's code, on the same input. */
  release: Run;
  today: Run;
  /** Today's code with no flags, so that it finds its own input. */
  unaided: Run | undefined;
}

export interface Plan {
  /** The folder in which the release is built. */
  release: string;
  /** Taking turns to go first shares out the cost of cold caches. */
  isReleaseFirst: boolean;
  explores: boolean;
}

export async function measure(subject: Subject, plan: Plan): Promise<Row> {
  const { path, playArgs } = await subject.prepare();
  const runRelease = (): Promise<Run> => run(plan.release, [path, ...playArgs]);
  const early = plan.isReleaseFirst ? await runRelease() : undefined;
  const today = await run(ROOT, [path, ...playArgs, '--no-explore']);
  const release = early ?? (await runRelease());
  return { subject, release, today, unaided: plan.explores ? await run(ROOT, [path]) : undefined };
}

export async function run(checkout: string, args: string[]): Promise<Run> {
  try {
    const { result, tookMs } = await timedCheck(checkout, args);
    // The release does not explore, and has no `tookMs`.
    const exploringMs = result.tookMs?.exploring ?? 0;
    return { verdict: result.verdict, checkingMs: tookMs - exploringMs, exploringMs };
  } catch (error) {
    console.error(`${args[0]}: ${messageOf(error)}`);
    return { verdict: 'error', checkingMs: Number.NaN, exploringMs: Number.NaN };
  }
}
