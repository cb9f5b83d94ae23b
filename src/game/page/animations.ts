import type { Session } from './session.ts';

/** Moves CSS and Web Animations on with each frame. The driver has stopped their own timeline. */
export function replaceAnimationTime(
  { beforeFrame, animated }: Session,
  awaitPaint: () => void,
): void {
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
    if (running.some(({ playState }) => playState === 'finished')) awaitPaint();
  });
}
