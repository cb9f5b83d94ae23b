import type { Recording } from '../../measure/evidence.ts';
import type { Change } from '../../measure/instruments/state/change.ts';
import type { Runs } from '../../measure/runs.ts';
import type { Case } from './case.ts';
import { auditDrawing, drawingNeeds, type Reference } from './drawn/index.ts';
import type { Drawing } from './drawn/judge.ts';

/** The game with its confirmed lines repaired: what would be judged if they were all accepted. */
export interface RepairedGame {
  drawing: Drawing;
  recordings: Recording[];
}

export function repairedGame(runs: Runs, reference: Reference, repairs: Change[]): RepairedGame {
  const drawing = auditDrawing(runs, reference, repairs);
  const needs = [...drawingNeeds(runs.evidence, repairs), ...drawing.needs];
  return { drawing, recordings: runs.all(needs) };
}

/** A fault that is gone because the repairs broke the game, or took its thing away, is not explained. */
export function doubtAboutRepair(
  { drawing: original, problems: { errors } }: Case,
  { drawing, recordings }: RepairedGame,
): string | undefined {
  const lead = 'What else the game does could not be seen: with those lines repaired,';
  const error = recordings
    .flatMap(({ problems }) => problems.errors)
    .find((one) => !errors.includes(one));
  if (error) return `${lead} it threw ${error}.`;
  const lost = original.faults.flat().find(({ track }) => !drawing.compared.includes(track.kind));
  return lost && `${lead} the ${lost.track.kind} could no longer be compared.`;
}
