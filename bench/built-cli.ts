import { execFile } from 'node:child_process';
import { join } from 'node:path';
import type { CheckResult } from '../src/check/result.ts';

const MAX_OUTPUT_BYTES = 50_000_000;

export class OutOfPatience extends Error {}

export function timedCheck(
  checkout: string,
  args: string[],
  patienceMs: number = 0,
): Promise<{ result: CheckResult; tookMs: number }> {
  return timedCommand(checkout, ['check', ...args], patienceMs);
}

/** Runs a command with `--json` from the build in a checkout, and times it from outside. */
export function timedCommand<Result>(
  checkout: string,
  args: string[],
  patienceMs: number = 0,
): Promise<{ result: Result; tookMs: number }> {
  const command = [join(checkout, 'dist/cli/looplab.js'), ...args, '--json'];
  const startMs = performance.now();
  return new Promise((resolve, reject) => {
    const options = { maxBuffer: MAX_OUTPUT_BYTES, timeout: patienceMs };
    execFile(process.execPath, command, options, (exit, out, errors) => {
      if (exit?.killed) reject(new OutOfPatience());
      else if (out) resolve({ result: JSON.parse(out), tookMs: performance.now() - startMs });
      else reject(new Error(errors.trim().split('\n').at(-1)));
    });
  });
}
