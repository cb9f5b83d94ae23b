import { movesIn } from '../../../measure/drawn-run.ts';
import type { InconclusiveRule } from '../case.ts';
import { onForeignClock } from '../drawn/judge.ts';

export const still: InconclusiveRule = ({ evidence, base, problems }) => {
  if (movesIn(evidence, base)) return undefined;
  const { foreignClocks } = base.diagnostics;
  if (foreignClocks.length > 0)
    return `Nothing moved in step with the frames. ${onForeignClock(foreignClocks)}`;
  const failed =
    problems.blocked.length + problems.missing.length > 0
      ? ' The problems listed may have stopped it.'
      : '';
  return `Nothing moved. If the game waits at a start screen, script a key press or a click.${failed}`;
};

export const unclear: InconclusiveRule = ({ drawing }) =>
  drawing.verdict === 'inconclusive' ? drawing.summary : undefined;
