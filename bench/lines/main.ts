// How often `looplab check` names the line on which one fault was planted in a correct game.
import { Command } from 'commander';
import { npm } from '../../scripts/run.js';
import { numberIn } from '../../src/cli/arguments.ts';
import { printTable } from '../../src/cli/output.ts';
import { findTestGame, TEST_GAMES } from '../../tests/games/index.ts';
import { describeOutcome, falseLines, isHit, type Outcome, runTrial } from './outcome.ts';
import { drawFaults, nameOf, type Trial } from './trials.ts';

const TARGET_SHARE = 0.9;

interface Options {
  seed: number;
  count: number;
  only?: string[];
  build: boolean;
}

const command = new Command('npm run bench:lines --')
  .argument('[games...]', 'the games to plant faults in (default: all)')
  .option('--seed <n>', 'decides which faults are drawn', numberIn([0, 2 ** 31], 'whole'), 1)
  .option('--count <n>', 'how many faults to draw', numberIn([0, 1000], 'whole'), 50)
  .option('--only <faults...>', 'run just these, as in "drag unchanged", and draw none')
  .option('--no-build', 'use the command as it was last built')
  .parse();
const { seed, count, only, build } = command.opts<Options>();
const games = command.args.length > 0 ? command.args.map(findTestGame) : TEST_GAMES;

function chooseTrials(): Trial[] {
  const unchanged = games.map((game): Trial => ({ game }));
  if (!only) return [...unchanged, ...drawFaults(games, count, seed)];
  const all = [...unchanged, ...drawFaults(games, Infinity, seed)];
  return only.flatMap((name) => {
    const trials = all.filter(({ fault = 'unchanged' }) => fault === name);
    return trials.length > 0 ? trials : command.error(`There is no fault called ${name}.`);
  });
}

function tally(name: string, outcomes: Outcome[]): string[] {
  const among = (some: Outcome[], passes: (outcome: Outcome) => boolean): string =>
    some.length > 0 ? `${some.filter(passes).length} of ${some.length}` : 'not run';
  const faulty = outcomes.filter(({ planted }) => planted);
  const unchanged = outcomes.filter(({ planted }) => !planted);
  return [
    name,
    among(faulty, isHit),
    among(faulty, ({ result }) => result.verdict === 'dependent'),
    among(faulty, (outcome) => falseLines(outcome).length > 0),
    among(unchanged, isHit),
  ];
}

const trials = chooseTrials();
if (build) npm('run -s build:package');
const outcomes: Outcome[] = [];
for (const trial of trials) {
  const outcome = await runTrial(trial);
  outcomes.push(outcome);
  const took = `${(outcome.tookMs / 1000).toFixed(1)} s`;
  console.error(`${nameOf(trial)}: ${isHit(outcome) ? 'hit' : 'MISS'} in ${took}`);
}

for (const outcome of outcomes) {
  if (!isHit(outcome)) console.log(`Missed ${describeOutcome(outcome)}`);
  else if (falseLines(outcome).length > 0) console.log(`Too much for ${describeOutcome(outcome)}`);
}
printTable(
  ['Game', 'First and confirmed', 'Dependent', 'Another confirmed', 'Unchanged passes'],
  [
    ...games.map((game) =>
      tally(
        game.name,
        outcomes.filter(({ trial }) => trial.game === game),
      ),
    ),
    tally('all', outcomes),
  ],
);

const faulty = outcomes.filter(({ planted }) => planted);
const hits = faulty.filter(isHit).length;
const falselyConfirmed = outcomes.filter(({ planted }) => !planted).flatMap(falseLines).length;
console.log(
  `Seed ${seed}: ${hits} of ${faulty.length} planted lines named first and confirmed (target: ${TARGET_SHARE * 100}%).`,
  `Lines confirmed in unchanged games: ${falselyConfirmed} (target: 0).`,
);
process.exitCode = hits >= TARGET_SHARE * faulty.length && falselyConfirmed === 0 ? 0 : 1;
