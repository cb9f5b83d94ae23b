import type { Command } from 'commander';
import { BUDGETS, type Budget, type Budgets, breachesOf, type Figures } from '../../lab/budgets.ts';
import { stateText } from '../../lab/figures.ts';
import type { Result } from '../../lab/simulate.ts';
import { numberIn } from '../arguments.ts';
import { EXIT } from '../exit.ts';
import { printable } from '../output.ts';

type BreachMessage = [status: number, text: string];

export function addBudgets(command: Command): void {
  addLimits(command);
  command.option('--repeatable', 'fail if the state differs from the reference');
}

/** The budgets on figures, but for one that the command has no figure for. */
export function addLimits(command: Command, lacking?: Budget): void {
  command.optionsGroup('Budgets:');
  for (const [name, [flag, , failsIf]] of Object.entries(BUDGETS)) {
    if (name !== lacking) command.option(`${flag} <n>`, `fail if ${failsIf}`, numberIn([0, 1e6]));
  }
}

/** Names each budget that did not hold, and gives the exit status. */
export function checkBudgets(results: readonly Result[], budgets: Budgets): number {
  return worstOf(
    results.flatMap((result) => {
      const found = breaches(result, budgets);
      if (budgets.repeatable && !result.matchesReference) {
        found.push([EXIT.failed, `--repeatable failed: the state ${stateText(result)}`]);
      }
      return tell(`${result.loop} on ${result.machine}`, found);
    }),
  );
}

/** As `checkBudgets`, for any runs, by their names. */
export function checkLimits(runs: [name: string, figures: Figures][], budgets: Budgets): number {
  return worstOf(runs.flatMap(([name, figures]) => tell(name, breaches(figures, budgets))));
}

function tell(name: string, found: BreachMessage[]): number[] {
  for (const [, text] of found) console.error(printable(`${name}: ${text}.`));
  return found.map(([status]) => status);
}

function worstOf(statuses: number[]): number {
  return statuses.includes(EXIT.failed) ? EXIT.failed : (statuses[0] ?? EXIT.ok);
}

function breaches(figures: Figures, budgets: Budgets): BreachMessage[] {
  return breachesOf(figures, budgets).map(({ flag, metric, limit, value }) =>
    value === null
      ? [EXIT.inconclusive, `${flag} ${limit} cannot be judged: ${metric} is unavailable`]
      : [EXIT.failed, `${flag} ${limit} failed: ${metric} is ${value}`],
  );
}
