import { AnimationEvents, targetOf } from './animation-events.ts';
import { after } from './patch.ts';
import type { Session } from './session.ts';
import { onShadowRoot } from './shadow-roots.ts';

/** Moves CSS and Web Animations on with each frame. The driver has stopped their own timeline. */
export function replaceAnimationTime({ clock, beforeFrame, animated }: Session): void {
  const events = new AnimationEvents(clock);
  const live = new Set<Animation>();
  const shadowRoots = new Set<WeakRef<ShadowRoot>>();

  const add = (animation: Animation): void => {
    if (animation.timeline !== document.timeline) return;
    events.add(animation);
    live.add(animation);
  };
  const findNew = (): void => {
    document.getAnimations().forEach(add);
    for (const reference of shadowRoots) {
      const root = reference.deref();
      if (!root) shadowRoots.delete(reference);
      else if (root.isConnected) root.getAnimations().forEach(add);
    }
  };
  events.silenceUnder(window, findNew);
  onShadowRoot((root) => {
    shadowRoots.add(new WeakRef(root));
    events.silenceUnder(root, findNew);
  });
  // These may have no element, or one that is in no tree.
  after(Element.prototype, 'animate', (_element, _args, animation) => add(animation as Animation));
  for (const name of ['play', 'reverse', 'finish']) after(Animation.prototype, name, add);

  beforeFrame.push((elapsedMs) => {
    findNew();
    // To read a CSS animation's state after another has moved would work out the styles again.
    const running = [...live].filter(({ playState }) => playState === 'running');
    const moves = running.map((animation) => [animation, timeAfter(animation, elapsedMs)] as const);
    for (const [animation, timeMs] of moves) {
      animation.currentTime = timeMs;
      const target = targetOf(animation);
      if (target?.isConnected) animated.add(target);
    }
    for (const animation of live) {
      events.update(animation);
      if (animation.playState !== 'running' && animation.playState !== 'paused')
        live.delete(animation);
    }
  });
}

function timeAfter({ effect, currentTime, playbackRate }: Animation, elapsedMs: number): number {
  const endMs = Number(effect?.getComputedTiming().endTime ?? 0);
  return Math.max(0, Math.min(Number(currentTime) + elapsedMs * playbackRate, endMs));
}
