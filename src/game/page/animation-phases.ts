// Which events an animation sends, by the tables of CSS Animations 2 and CSS Transitions 2.

export interface AnimationProgress {
  phase: 'idle' | 'before' | 'active' | 'after';
  iteration: number;
}

export const NOT_STARTED: AnimationProgress = { phase: 'idle', iteration: 0 };

export type Milestone = 'run' | 'start' | 'iteration' | 'end' | 'cancel';

/** What has been passed between two frames, in order. Only a transition tells of `run`. */
export function milestonesBetween(last: AnimationProgress, now: AnimationProgress): Milestone[] {
  const [from, to] = [last.phase, now.phase];
  if (from === to) return to === 'active' && last.iteration !== now.iteration ? ['iteration'] : [];
  if (to === 'idle') return from === 'after' ? [] : ['cancel'];
  if (from === 'idle') return ['run', ...milestonesBetween({ ...last, phase: 'before' }, now)];
  if (to === 'active') return ['start'];
  return from === 'active' ? ['end'] : ['start', 'end'];
}
