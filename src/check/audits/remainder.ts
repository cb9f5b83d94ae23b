import type { Recording } from '../../measure/evidence.ts';
import type { Change } from '../../measure/instruments/state/change.ts';
import type { RunSpec } from '../../measure/run-spec.ts';
import type { Runs } from '../../measure/runs.ts';
import type { PassFacts } from './case.ts';
import { auditDrawing, drawingNeeds, type Reference } from './drawn/index.ts';
import type { Drawing } from './drawn/judge.ts';
import { auditSameGame } from './same-game/index.ts';

/** The game with its confirmed lines scaled by time: what is judged if they are all accepted. */
export interface ScaledGame {
  drawing: Drawing;
  recordings: Recording[];
  needs: RunSpec[];
}

export function scaledGame(runs: Runs, reference: Reference, scalings: Change[]): ScaledGame {
  const speeds = auditDrawing(runs, reference, scalings);
  const needs = drawingNeeds(runs.evidence, scalings);
  if (runs.has(needs)) needs.push(...speeds.needs);
  const sameGame = runs.has(needs) ? auditSameGame(runs, reference, speeds) : undefined;
  needs.push(...(sameGame?.needs ?? []));
  return { drawing: sameGame?.drawing ?? speeds, recordings: runs.all(needs), needs };
}

/** A fault that is gone because scaling broke the game, or took its thing away, is not explained. */
export function whyScalingIsInconclusive(
  { drawing: original, problems: { errors } }: PassFacts,
  { drawing, recordings }: ScaledGame,
): string | undefined {
  const lead = 'What else the game does could not be seen: with those lines scaled by time,';
  const error = recordings
    .flatMap(({ problems }) => problems.errors)
    .find((one) => !errors.includes(one));
  if (error) return `${lead} it threw ${error}.`;
  const lost = original.faults.flat().find(({ track }) => !drawing.compared.includes(track.kind));
  return lost && `${lead} the ${lost.track.kind} could no longer be compared.`;
}
