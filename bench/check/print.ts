import type { Verdict } from '../../src/check/result.ts';
import { printTable } from '../../src/cli/output.ts';
import { median } from '../../src/common/statistics.ts';
import { FEW_SPRITES, MANY_SPRITES } from './crowd.ts';
import type { Row, Run } from './measure.ts';
import { RELEASE } from './release.ts';

const MOST_TIME_RATIO = 0.5;
const MOST_EXPLORING_RATIO = 1;

export function seconds(ms: number): string {
  return Number.isNaN(ms) ? 'unavailable' : `${(ms / 1000).toFixed(1)} s`;
}

function judged({ verdict }: Run, truth: Verdict): string {
  return verdict === truth ? 'right' : `WRONG: ${verdict}`;
}

function printTarget(text: string, ratio: number, most: number): boolean {
  const isMet = ratio <= most;
  console.log(`${text}: ${ratio.toFixed(2)}× (at most ${most}×: ${isMet ? 'met' : 'MISSED'}).`);
  return isMet;
}

/** Prints a table and its sums. True if today's verdicts are right and the targets are met. */
export function printGames(heading: string, rows: Row[]): boolean {
  console.log(`\n${heading}`);
  printTable(
    ['Game', 'Truth', RELEASE, 'Took', 'Today', 'Took', 'No flags', 'Exploring', 'Checking'],
    rows.map(({ subject: { name, truth }, release, today, unaided }) => [
      name,
      truth,
      ...[release, today].flatMap((run) => [judged(run, truth), seconds(run.checkingMs)]),
      ...(unaided
        ? [judged(unaided, truth), seconds(unaided.exploringMs), seconds(unaided.checkingMs)]
        : ['not run', '', '']),
    ]),
    2,
  );
  const right = (column: 'release' | 'today' | 'unaided'): number =>
    rows.filter((row) => row[column]?.verdict === row.subject.truth).length;
  console.log(
    `Right, of ${rows.length}: ${right('release')} at ${RELEASE}, ${right('today')} today.`,
  );

  const timed = rows.filter(({ release, today }) => release.checkingMs + today.checkingMs > 0);
  const releaseMs = median(timed.map((row) => row.release.checkingMs));
  const todayMs = median(timed.map((row) => row.today.checkingMs));
  const times = `Median time: ${seconds(releaseMs)} at ${RELEASE}, ${seconds(todayMs)} today`;
  const met = [right('today') === rows.length];
  met.push(printTarget(times, todayMs / releaseMs, MOST_TIME_RATIO));
  const slowest = timed
    .toSorted((a, b) => b.today.checkingMs - a.today.checkingMs)
    .slice(0, 2)
    .map(({ subject, today }) => `${subject.name} ${seconds(today.checkingMs)}`);
  console.log(`Slowest today: ${slowest.join(', ')}.`);

  const unaided = rows.flatMap((row) => row.unaided ?? []).filter((run) => run.checkingMs > 0);
  if (unaided.length > 0) {
    const exploringMs = median(unaided.map((run) => run.exploringMs));
    const checkingMs = median(unaided.map((run) => run.checkingMs));
    const text = `With no flags, ${right('unaided')} right. Median exploring, ${seconds(exploringMs)}, to checking, ${seconds(checkingMs)}`;
    met.push(printTarget(text, exploringMs / checkingMs, MOST_EXPLORING_RATIO));
  }
  return met.every(Boolean);
}

/** True if both verdicts are right, and the time grows no faster than the sprites. */
export function printCrowds(few: Run, many: Run): boolean {
  const describe = (sprites: number, run: Run): string =>
    `${sprites} sprites in ${seconds(run.checkingMs)} (${judged(run, 'independent')})`;
  const isMet = printTarget(
    `\n${describe(FEW_SPRITES, few)}, ${describe(MANY_SPRITES, many)}`,
    many.checkingMs / few.checkingMs,
    MANY_SPRITES / FEW_SPRITES,
  );
  return isMet && [few, many].every(({ verdict }) => verdict === 'independent');
}
