import type { Activity } from './activity.ts';
import { NEW_SCREEN_SHARE } from './outcome.ts';
import { isStill, type Sample } from './samples.ts';

/** Hovering runs new code and lights a button up, which is not another screen. */
const HOVER_KINDS = 2;

/** What a game does when it is left alone. */
export class IdleHistory {
  /** All that it has done. */
  activity: Activity;
  /** When it last did anything new, last showed anything new, and last changed screens. */
  didNewMs = 0;
  showedNewMs = 0;
  changedScreenMs = 0;
  isMoving = false;

  constructor(activity: Activity) {
    this.activity = activity;
  }

  /** Adds what it did up to `endMs`, in which time it may have been given some input after all. */
  note(sample: Sample, endMs: number, given: 'nothing' | 'hover' | 'move'): void {
    const { activity } = sample;
    const news = activity.without(this.activity);
    this.activity = this.activity.plus(activity);
    if (given === 'move' || (given === 'hover' && news.kinds.size <= HOVER_KINDS)) return;
    this.isMoving = !isStill(sample);
    const isChange = news.size > activity.size * NEW_SCREEN_SHARE;
    if (news.size > 0) this.didNewMs = endMs;
    if (isChange || news.kinds.size > 0) this.showedNewMs = endMs;
    if (isChange) this.changedScreenMs = endMs;
  }
}
