import type { Verdict } from '../../src/check/result.ts';
import { printTable } from '../../src/cli/output.ts';
import { median } from '../../src/common/statistics.ts';
import { FEW_SPRITES, MANY_SPRITES } from './crowd.ts';
import type { Row, Run } from './measure.ts';
import { RELEASE } from './release.ts';

const MOST_TIME_RATIO = 0.5;

export function timeOf({ verdict, tookMs }: Pick<Run, 'tookMs'> & Partial<Run>): string {
  if (Number.isNaN(tookMs)) return 'unavailable';
  return `${verdict === 'stopped' ? 'over ' : ''}${(tookMs / 1000).toFixed(1)} s`;
}

export function judged({ verdict }: Run, truth: Verdict): string {
  if (verdict === 'stopped') return verdict;
  return verdict === truth ? 'right' : `WRONG: ${verdict}`;
}

/** The share of the game's own functions that ran. */
function coverageOf({ result }: Run): string {
  const { functions = 0, functionsRun = 0 } = result?.coverage ?? {};
  return functions > 0 ? `${Math.round((100 * functionsRun) / functions)}%` : '';
}

function printTarget(text: string, ratio: number, most: number): boolean {
  const isMet = ratio <= most;
  console.log(`${text}: ${ratio.toFixed(2)}× (at most ${most}×: ${isMet ? 'met' : 'MISSED'}).`);
  return isMet;
}

/** Prints a table and its sums. True if today's verdicts are right and the target is met. */
export function printGames(heading: string, rows: Row[]): boolean {
  console.log(`\n${heading}`);
  printTable(
    ['Game', 'Truth', RELEASE, 'Took', 'Ran', 'Today', 'Took', 'Ran'],
    rows.map(({ subject: { name, truth }, release, today }) => [
      name,
      truth,
      ...[release, today].flatMap((run) =>
        run ? [judged(run, truth), timeOf(run), coverageOf(run)] : ['not run', '', ''],
      ),
    ]),
    2,
  );
  const right = rows.filter(({ subject, today }) => today.verdict === subject.truth).length;
  const slowest = rows
    .toSorted((a, b) => b.today.tookMs - a.today.tookMs)
    .slice(0, 2)
    .map(({ subject, today }) => `${subject.name} ${timeOf(today)}`);
  console.log(`Right today: ${right} of ${rows.length}. Slowest: ${slowest.join(', ')}.`);

  const timed = rows.filter(
    ({ release, today }) => (release?.tookMs ?? Number.NaN) + today.tookMs > 0,
  );
  if (timed.length === 0) return right === rows.length;
  const releaseMs = median(timed.map(({ release }) => release?.tookMs ?? 0));
  const todayMs = median(timed.map(({ today }) => today.tookMs));
  const times = `Median time: ${timeOf({ tookMs: releaseMs })} at ${RELEASE}, ${timeOf({ tookMs: todayMs })} today`;
  return printTarget(times, todayMs / releaseMs, MOST_TIME_RATIO) && right === rows.length;
}

/** True if both verdicts are right, and the time grows no faster than the sprites. */
export function printCrowds(few: Run, many: Run): boolean {
  const describe = (sprites: number, run: Run): string =>
    `${sprites} sprites in ${timeOf(run)} (${judged(run, 'independent')})`;
  const isMet = printTarget(
    `\n${describe(FEW_SPRITES, few)}, ${describe(MANY_SPRITES, many)}`,
    many.tookMs / few.tookMs,
    MANY_SPRITES / FEW_SPRITES,
  );
  return isMet && [few, many].every(({ verdict }) => verdict === 'independent');
}
