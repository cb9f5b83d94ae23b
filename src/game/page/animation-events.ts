import {
  type AnimationProgress,
  type Milestone,
  milestonesBetween,
  NOT_STARTED,
} from './animation-phases.ts';
import type { Clock } from './clock.ts';
import { after, silence } from './patch.ts';

const CSS_EVENTS = [
  ...['animationstart', 'animationiteration', 'animationend', 'animationcancel'],
  ...['transitionrun', 'transitionstart', 'transitionend', 'transitioncancel'],
];
/** A browser calls a listener of these in place of a missing one of the standard name. */
const PREFIXED: Record<string, string> = {
  animationstart: 'webkitAnimationStart',
  animationiteration: 'webkitAnimationIteration',
  animationend: 'webkitAnimationEnd',
  transitionend: 'webkitTransitionEnd',
};

interface Known {
  progress: AnimationProgress;
  playState: AnimationPlayState;
}

/**
 * Sends the events of animations on virtual time. The browser sends its own with real frames, many
 * virtual ones apart, so those are kept from the game.
 */
export class AnimationEvents {
  readonly #clock: Clock;
  readonly #known = new WeakMap<Animation, Known>();
  /** For each element, the keyframes and the properties whose events are sent from here. */
  readonly #names = new WeakMap<EventTarget, Set<string>>();
  readonly #listenedTo = new WeakMap<EventTarget, Set<string>>();

  constructor(clock: Clock) {
    this.#clock = clock;
    const types = new Set(Object.entries(PREFIXED).flat());
    after<EventTarget, [string]>(EventTarget.prototype, 'addEventListener', (target, [type]) => {
      if (types.has(type)) addTo(this.#listenedTo, target ?? window, type);
    });
  }

  /**
   * Keeps the browser's events under `root` from the game, once `findNew` has had its look. An
   * animation that takes no time is never found, and keeps them.
   */
  silenceUnder(root: EventTarget, findNew: () => void): void {
    const stop = (event: Event): void => {
      if (!event.isTrusted || !event.target) return;
      const { target } = event;
      const name = Reflect.get(event, 'animationName') ?? Reflect.get(event, 'propertyName');
      if (!this.#names.get(target)?.has(name)) findNew();
      if (this.#names.get(target)?.has(name)) event.stopImmediatePropagation();
    };
    for (const type of CSS_EVENTS) root.addEventListener(type, stop, { capture: true });
  }

  /** Takes over the events of an animation. */
  add(animation: Animation): void {
    if (this.#known.has(animation)) return;
    this.#known.set(animation, { progress: NOT_STARTED, playState: 'running' });
    for (const type of ['finish', 'cancel']) silence(animation, type);
    const [target, name] = [targetOf(animation), nameOf(animation)];
    if (target && name) addTo(this.#names, target, name);
  }

  /** Sends, each as a task of its own, the events that have come due since the last frame. */
  update(animation: Animation): void {
    const last = this.#known.get(animation);
    const { playState } = animation;
    const progress = progressOf(animation);
    this.#known.set(animation, { progress, playState });
    if (playState !== last?.playState && (playState === 'finished' || playState === 'idle')) {
      const type = playState === 'idle' ? 'cancel' : 'finish';
      const times = { currentTime: animation.currentTime, timelineTime: this.#clock.nowMs };
      this.#clock.setTask(() => animation.dispatchEvent(new AnimationPlaybackEvent(type, times)));
    }
    const target = targetOf(animation);
    if (!target || !nameOf(animation)) return;
    const isTransition = animation instanceof CSSTransition;
    for (const milestone of milestonesBetween(last?.progress ?? NOT_STARTED, progress)) {
      const type = `${isTransition ? 'transition' : 'animation'}${milestone}`;
      if (!CSS_EVENTS.includes(type)) continue;
      const details = {
        bubbles: true,
        [isTransition ? 'propertyName' : 'animationName']: nameOf(animation),
        pseudoElement: (animation.effect as KeyframeEffect).pseudoElement ?? '',
        elapsedTime: elapsedMs(animation, milestone, progress) / 1000,
      };
      const Kind = isTransition ? TransitionEvent : AnimationEvent;
      this.#clock.setTask(() => {
        for (const one of this.#typesAt(target, type)) target.dispatchEvent(new Kind(one, details));
      });
    }
  }

  #typesAt(target: Node, type: string): string[] {
    const prefixed = PREFIXED[type] ?? '';
    const path: EventTarget[] = [window];
    for (let node: Node | null = target; node; node = node.parentNode) path.push(node);
    const needsPrefix = path.some((one) => {
      const types = this.#listenedTo.get(one);
      return types?.has(prefixed) && !types.has(type);
    });
    return needsPrefix ? [type, prefixed] : [type];
  }
}

export function targetOf({ effect }: Animation): Element | null {
  return effect instanceof KeyframeEffect ? effect.target : null;
}

/** Only those that CSS made have one. */
function nameOf(animation: Animation): string | undefined {
  if (animation instanceof CSSAnimation) return animation.animationName;
  return animation instanceof CSSTransition ? animation.transitionProperty : undefined;
}

function progressOf({ effect, currentTime, playbackRate }: Animation): AnimationProgress {
  if (!effect || currentTime === null) return NOT_STARTED;
  const { delay = 0, activeDuration, currentIteration } = effect.getComputedTiming();
  const activeMs = Number(currentTime) - delay;
  const iteration = currentIteration ?? 0;
  if (activeMs < 0 || (activeMs === 0 && playbackRate < 0)) return { phase: 'before', iteration };
  return { phase: activeMs < Number(activeDuration) ? 'active' : 'after', iteration };
}

function elapsedMs(
  { effect }: Animation,
  milestone: Milestone,
  { iteration }: AnimationProgress,
): number {
  const { delay = 0, duration = 0, activeDuration = 0 } = effect?.getComputedTiming() ?? {};
  if (milestone === 'iteration') return iteration * Number(duration);
  return Math.min(Number(activeDuration), milestone === 'end' ? Infinity : Math.max(0, -delay));
}

function addTo(sets: WeakMap<EventTarget, Set<string>>, key: EventTarget, item: string): void {
  sets.set(key, (sets.get(key) ?? new Set<string>()).add(item));
}
