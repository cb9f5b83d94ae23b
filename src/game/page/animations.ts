import { realFrame } from './real.ts';
import type { Session } from './session.ts';

/** Each costs a real frame. A game that ends more animations than this is showing particles. */
const MOST_AWAITED_ENDS = 60;

/** Moves CSS and Web Animations on with each frame. The driver has stopped their own timeline. */
export function replaceAnimationTime({ beforeFrame, animated, loads }: Session): void {
  let ends = 0;
  beforeFrame.push((elapsedMs) => {
    const running = document
      .getAnimations()
      .filter((one) => one.playState === 'running' && one.timeline === document.timeline);
    for (const animation of running) {
      const { effect, currentTime, playbackRate } = animation;
      const endMs = Number(effect?.getComputedTiming().endTime);
      const timeMs = Number(currentTime) + elapsedMs * playbackRate;
      animation.currentTime = Math.max(0, Math.min(timeMs, endMs));
      if (effect instanceof KeyframeEffect && effect.target) animated.add(effect.target);
    }
    // The browser sends `animationend` and `transitionend` with its next real frame.
    const hasEnded = running.some(({ playState }) => playState === 'finished');
    if (hasEnded && ++ends <= MOST_AWAITED_ENDS) loads.hold('a paint', realFrame());
  });
}
