import { brief, count } from '../../common/sizes.ts';
import { type Diagnosis, type RunFigures, USE_SEMI_FIXED } from './run-figures.ts';

/** Only where the loop's long steps are to blame. What the tick rate does to a scene is the scene's. */
export function tunnelling(run: RunFigures): Diagnosis | undefined {
  const { tunnelled, longestStepMs, constantSteps, loop } = run;
  if (tunnelled === 0 || constantSteps || loop.model === 'semi-fixed') return undefined;
  const times = tunnelled === 1 ? 'Once' : `${count(tunnelled)} times`;
  return {
    id: 'tunnelling',
    title: 'Tunnelling',
    detail: `${times}, something passed through a solid, in steps of up to ${brief(longestStepMs)} ms.`,
    fix: 'Use semi-fixed, whose steps stay short however long a frame takes.',
    remedy: USE_SEMI_FIXED,
  };
}

export function notRepeatable(run: RunFigures): Diagnosis | undefined {
  const { firstDifferingTick, constantSteps, loop } = run;
  if (firstDifferingTick === null) return undefined;
  const cause = constantSteps ? 'are not those of the tick rate' : 'follow the frames';
  return {
    id: 'not-repeatable',
    title: 'Results differ between machines',
    detail: `The steps ${cause}, and the state leaves the reference at tick ${count(firstDifferingTick)}. Replays and lockstep would break.`,
    fix:
      loop.model === 'semi-fixed'
        ? "Set remainder: 'carry', so that every step is the same."
        : 'Use semi-fixed, which gives the same state after the same tick everywhere.',
    remedy: loop.model === 'semi-fixed' ? { options: { remainder: 'carry' } } : USE_SEMI_FIXED,
  };
}
