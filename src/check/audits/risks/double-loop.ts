import { placeKey } from '../../../measure/code/code.ts';
import type { Evidence, Recording } from '../../../measure/evidence.ts';
import type { Schedule } from '../../../measure/instruments/interruptions/schedule.ts';
import type { Risk } from '../../result.ts';
import { placeOf } from './place.ts';

const FIXES = {
  frames:
    'Keep the handle that requestAnimationFrame or setTimeout gives, and cancel it before you start the loop again.',
  interval:
    'Keep the handle that setInterval gives, and pass it to clearInterval before you start the loop again.',
};

/** The calls that started a second loop in a run. An interrupted run has its `schedule`. */
export function doubleLoopRisks({ code }: Evidence, run: Recording, schedule?: Schedule): Risk[] {
  const doubled = run.loops?.flatMap((loops) => loops.doubled) ?? [];
  return doubled.map(({ startedMs, stack, isInterval }) => {
    const sources = stack.flatMap((place) => code.places[placeKey(place)] ?? []);
    return {
      id: 'double-loop',
      summary: `A second loop starts ${occasionOf(startedMs, schedule)}, and the game then runs twice in each frame.`,
      fix: isInterval ? FIXES.interval : FIXES.frames,
      ...placeOf(sources.find(({ isEngine }) => !isEngine) ?? sources[0]),
    };
  });
}

function occasionOf(timeMs: number, schedule: Schedule | undefined): string {
  if (timeMs === 0) return 'as the page loads';
  const control = schedule?.controls.findLast(({ atMs }) => atMs <= timeMs);
  if (control) return `when ${control.name}`;
  const wasHidden = schedule && timeMs >= schedule.hidden.atMs;
  return wasHidden
    ? 'when the player leaves the tab and returns'
    : `${(timeMs / 1000).toFixed(1)} s in`;
}
