import type { Command } from 'commander';
import { stateText } from '../../lab/figures.ts';
import type { Metrics } from '../../lab/metrics.ts';
import type { Result } from '../../lab/simulate.ts';
import { numberIn } from '../arguments.ts';
import { EXIT } from '../exit.ts';
import { printable } from '../output.ts';

const BUDGETS = {
  minSpeed: ['--min-speed', 'gameSpeed', 'the game runs slower, where 1 is the right speed'],
  maxSpeed: ['--max-speed', 'gameSpeed', 'the game runs faster'],
  minFps: ['--min-fps', 'fps', 'the average FPS is lower'],
  minLow: ['--min-low', 'onePercentLowFps', 'the 1% low is lower'],
  maxP99: ['--max-p99', 'p99Ms', 'the 99th percentile frame time, in ms, is longer'],
  maxLatency: ['--max-latency', 'inputLatencyMs', 'the input latency, in ms, is longer'],
} satisfies Record<string, [flag: string, metric: keyof Metrics, failsIf: string]>;

export type Budgets = { [Name in keyof typeof BUDGETS]?: number } & { repeatable?: boolean };

/** A timer's last overshoot must not fail a loop that holds 60 FPS at the right speed. */
const SIGNIFICANT_DIGITS = 3;

export function addBudgets(command: Command): void {
  command.optionsGroup('Budgets:');
  for (const [flag, , failsIf] of Object.values(BUDGETS)) {
    command.option(`${flag} <n>`, `fail if ${failsIf}`, numberIn([0, 1e6]));
  }
  command.option('--repeatable', 'fail if the state differs from the reference');
}

/** Names each budget that did not hold, and gives the exit status. */
export function checkBudgets(results: readonly Result[], budgets: Budgets): number {
  const statuses = results.flatMap((result) =>
    breaches(result, budgets).map(([status, text]) => {
      console.error(printable(`${result.loop} on ${result.machine}: ${text}.`));
      return status;
    }),
  );
  return statuses.includes(EXIT.failed) ? EXIT.failed : (statuses[0] ?? EXIT.ok);
}

function breaches(result: Result, budgets: Budgets): [status: number, text: string][] {
  const found: [number, string][] = [];
  for (const [name, [flag, metric]] of Object.entries(BUDGETS)) {
    const limit = budgets[name as keyof typeof BUDGETS];
    const exact = result[metric];
    if (limit === undefined) continue;
    if (exact === null) {
      found.push([
        EXIT.inconclusive,
        `${flag} ${limit} cannot be judged: ${metric} is unavailable`,
      ]);
      continue;
    }
    const value = Number(exact.toPrecision(SIGNIFICANT_DIGITS));
    const breaks = (figure: number): boolean =>
      flag.startsWith('--min') ? figure < limit : figure > limit;
    if (breaks(value) && breaks(exact)) {
      found.push([EXIT.failed, `${flag} ${limit} failed: ${metric} is ${value}`]);
    }
  }
  if (budgets.repeatable && !result.matchesReference) {
    found.push([EXIT.failed, `--repeatable failed: the state ${stateText(result)}`]);
  }
  return found;
}
