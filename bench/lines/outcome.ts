import { ROOT } from '../../scripts/run.js';
import type { CheckResult, Line } from '../../src/check/result.ts';
import { removeFolder, temporaryFolder } from '../../tests/e2e/app.ts';
import { buildProject, placeOf, plant } from '../../tests/games/project.ts';
import { timedCheck } from '../built-cli.ts';
import { isNamed, isRisk } from './kinds.ts';
import { type PatchOutcome, tryPatch } from './patches.ts';
import { nameOf, type Trial } from './trials.ts';

export interface Outcome {
  trial: Trial;
  /** As `file:line`. An unchanged game has none. */
  planted: string | undefined;
  result: CheckResult;
  tookMs: number;
  patch: PatchOutcome | undefined;
}

export async function runTrial(trial: Trial, isPatched: boolean): Promise<Outcome> {
  const folder = temporaryFolder();
  try {
    const project = plant(trial.game, trial.fault ? [trial.fault] : [], folder);
    const check = await timedCheck(ROOT, [await buildProject(project), ...project.playArgs]);
    const patch = isPatched && trial.fault && !isRisk(trial) ? await tryPatch(project) : undefined;
    return { trial, planted: project.planted.map(placeOf)[0], ...check, patch };
  } finally {
    removeFolder(folder);
  }
}

/** Confirmed lines that were not planted. */
export function falseLines({ planted, result }: Outcome): Line[] {
  return result.lines.filter((line) => line.status === 'confirmed' && placeOf(line) !== planted);
}

/** The planted line is confirmed first, a fault with no line is named, or an unchanged game passes cleanly. */
export function isHit(outcome: Outcome): boolean {
  const { verdict, lines, risks } = outcome.result;
  if (!outcome.planted)
    return verdict === 'independent' && falseLines(outcome).length + risks.length === 0;
  return (
    isNamed(outcome) ?? (lines[0]?.status === 'confirmed' && placeOf(lines[0]) === outcome.planted)
  );
}

export function describeOutcome({ trial, planted, result }: Outcome): string {
  const named = result.lines.map((line) => `${line.status} ${placeOf(line)}  ${line.code}`);
  return [
    `${nameOf(trial)}${planted ? `, planted at ${planted}` : ''}`,
    `${result.verdict}: ${result.summary}`,
    ...(named.length > 0 ? named : ['no line was named']),
    ...result.findings.slice(0, 3).map(({ cause, name }) => `${cause}: ${name}`),
    ...result.risks.map(({ id, summary }) => `${id}: ${summary}`),
  ].join('\n  ');
}
