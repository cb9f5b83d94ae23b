// How often `looplab check` is right and how long it takes, beside the release in the same run.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { npm } from '../../scripts/run.js';
import { removeFolder, temporaryFolder } from '../../tests/e2e/app.ts';
import { checkCrowd, FEW_SPRITES, MANY_SPRITES } from './crowd.ts';
import { measure, type Row } from './measure.ts';
import { judged, printCrowds, printGames, timeOf } from './print.ts';
import { buildRelease, RELEASE } from './release.ts';
import { listedSubjects, ownSubjects, type Subject } from './subjects.ts';

const CROWD = 'crowd';

interface Options {
  games?: string;
  folder?: string;
  release: boolean;
  patience: number;
  results?: string;
  build: boolean;
}

const command: Command = new Command('npm run bench:check --')
  .argument('[names...]', `run only these, as in "pixi-wrong ${CROWD}" (default: all)`)
  .option('--games <file>', 'more games, as a JSON list of { name, entry, truth }')
  .option('--folder <folder>', 'where those games lie, each under its name')
  .option('--no-release', "run only today's command")
  .option('--patience <seconds>', 'stop the release after this long', Number, 0)
  .option('--results <folder>', "keep each game's results there, as JSON")
  .option('--no-build', "use today's command as it was last built")
  .parse();
const options = command.opts<Options>();
const isChosen = (name: string): boolean =>
  command.args.length === 0 || command.args.includes(name);

function chooseGroups(scratch: string): [heading: string, subjects: Subject[]][] {
  const { games, folder } = options;
  if (Boolean(games) !== Boolean(folder)) command.error('Give both --games and --folder.');
  const own = ownSubjects(scratch);
  const listed = games && folder ? listedSubjects(games, folder) : [];
  const names = [CROWD, ...[...own, ...listed].map(({ name }) => name)];
  const unknown = command.args.find((name) => !names.includes(name));
  if (unknown) command.error(`There is no ${unknown}. There are ${names.join(', ')}.`);
  return [
    ['Test games', own.filter(({ name }) => isChosen(name))],
    ['Listed games', listed.filter(({ name }) => isChosen(name))],
  ];
}

async function measureAll(subjects: Subject[], release: string | undefined): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [index, subject] of subjects.entries()) {
    const plan = { release, isReleaseFirst: index % 2 === 0, patienceMs: 1000 * options.patience };
    const row = await measure(subject, plan);
    const before = row.release ? `, and ${timeOf(row.release)} at ${RELEASE}` : '';
    console.error(
      `${subject.name}: ${judged(row.today, subject.truth)} in ${timeOf(row.today)}${before}`,
    );
    const { results } = options;
    if (results) writeFileSync(join(results, `${subject.name}.json`), JSON.stringify(row));
    rows.push(row);
  }
  return rows;
}

const scratch = temporaryFolder();
process.on('exit', () => removeFolder(scratch));
const groups = chooseGroups(scratch).filter(([, subjects]) => subjects.length > 0);
if (options.build) npm('run -s build:package');
const release = options.release ? buildRelease(join(scratch, 'release')) : undefined;

const passes: boolean[] = [];
for (const [heading, subjects] of groups) {
  passes.push(printGames(heading, await measureAll(subjects, release)));
}
if (isChosen(CROWD)) {
  const few = await checkCrowd(FEW_SPRITES, scratch);
  passes.push(printCrowds(few, await checkCrowd(MANY_SPRITES, scratch)));
}
process.exitCode = passes.every(Boolean) ? 0 : 1;
