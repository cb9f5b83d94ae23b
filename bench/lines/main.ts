// How often `looplab check` names the line on which one fault was planted in a correct game,
// and whether `looplab fix` gives that game back.
import { Command } from 'commander';
import { npm } from '../../scripts/run.js';
import { numberIn } from '../../src/cli/arguments.ts';
import { printTable } from '../../src/cli/output.ts';
import { median } from '../../src/common/statistics.ts';
import { findTestGame, TEST_GAMES } from '../../tests/games/index.ts';
import { byKind, isRisk, kindOf } from './kinds.ts';
import { printWithNoFlags } from './no-flags.ts';
import { describeOutcome, falseLines, isHit, type Outcome, runTrial } from './outcome.ts';
import { drawFaults, nameOf, type Trial } from './trials.ts';

const TARGET_SHARE = 0.9;

interface Options {
  seed: number;
  count: number;
  only?: string[];
  build: boolean;
  patches: boolean;
}

const command = new Command('npm run bench:lines --')
  .argument('[games...]', 'the games to plant faults in (default: all)')
  .option('--seed <n>', 'decides which faults are drawn', numberIn([0, 2 ** 31], 'whole'), 1)
  .option('--count <n>', 'how many plain faults to draw', numberIn([0, 1000], 'whole'), 50)
  .option('--only <faults...>', 'run just these faults or kinds, as in "drag judder unchanged"')
  .option('--no-build', 'use the command as it was last built')
  .option('--no-patches', 'only check each game, and do not fix it')
  .parse();
const { seed, count, only, build, patches } = command.opts<Options>();
const games = command.args.length > 0 ? command.args.map(findTestGame) : TEST_GAMES;

function chooseTrials(): Trial[] {
  const unchanged = games.map((game): Trial => ({ game }));
  if (!only) return [...unchanged, ...drawFaults(games, count, seed)];
  const all = [...unchanged, ...drawFaults(games, Infinity, seed)];
  return only.flatMap((name) => {
    const trials = all.filter((trial) =>
      (trial.fault ? [trial.fault, kindOf(trial)] : ['unchanged']).includes(name),
    );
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
    among(
      faulty.filter(({ trial }) => !isRisk(trial)),
      ({ result }) => result.verdict === 'dependent',
    ),
    among(faulty, (outcome) => falseLines(outcome).length > 0),
    among(unchanged, isHit),
  ];
}

const trials = chooseTrials();
if (build) npm('run -s build:package');
const outcomes: Outcome[] = [];
for (const trial of trials) {
  const outcome = await runTrial(trial, patches);
  outcomes.push(outcome);
  const took = `${(outcome.tookMs / 1000).toFixed(1)} s`;
  console.error(`${nameOf(trial)}: ${isHit(outcome) ? 'hit' : 'MISS'} in ${took}`);
  const { way, problem } = outcome.patch ?? {};
  if (way) console.error(`  patched by ${way}`);
  if (problem) console.log(`${way ? 'WRONG patch' : 'No patch'} for ${nameOf(trial)}: ${problem}`);
}

for (const outcome of outcomes) {
  if (!isHit(outcome)) console.log(`Missed ${describeOutcome(outcome)}`);
  else if (falseLines(outcome).length > 0) console.log(`Too much for ${describeOutcome(outcome)}`);
}
printTable(
  ['Game or kind', 'Found', 'Dependent', 'Another confirmed', 'Unchanged passes'],
  [
    ...games.map((game) =>
      tally(
        game.name,
        outcomes.filter(({ trial }) => trial.game === game),
      ),
    ),
    ...byKind(outcomes).map(([kind, some]) => tally(kind, some)),
    tally('all', outcomes),
  ],
);

const faulty = outcomes.filter(({ planted }) => planted);
const hits = faulty.filter(isHit).length;
const unchanged = outcomes.filter(({ planted }) => !planted);
const falseAlarms = unchanged.flatMap((one) => [...falseLines(one), ...one.result.risks]).length;
const findsEachKind = byKind(outcomes).every(
  ([, some]) => some.filter(isHit).length >= TARGET_SHARE * some.length,
);
console.log(
  `Seed ${seed}: ${hits} of ${faulty.length} planted faults found (target: ${TARGET_SHARE * 100}% of each kind).`,
  `Lines and risks in unchanged games: ${falseAlarms} (target: 0).`,
);
const patched = faulty.filter(({ patch }) => patch);
const proved = patched.filter(({ patch }) => patch?.way);
const wrong = proved.filter(({ patch }) => patch?.problem).length;
if (patches) {
  const ratio = median(patched.map(({ patch, tookMs }) => (patch?.tookMs ?? 0) / tookMs));
  console.log(
    `Patches: ${proved.length} of ${patched.length} proved, and ${wrong} of those wrong (target: 0).`,
    `A fix took a median ${ratio.toFixed(2)} times its check (target: 1.5).`,
  );
}
process.exitCode = findsEachKind && falseAlarms + wrong === 0 ? 0 : 1;
if (!only) await printWithNoFlags(games);
