import type { Following } from '../following.ts';
import { ElementBox, type FrameFacts } from './box.ts';
import { Marks } from './marks.ts';
import { traceChanges } from './stacks.ts';

/** Every element is looked at this often, to find those that stand still or move by layout. */
const SWEEP_INTERVAL_MS = 250;
/** A style on a larger parent is a camera or a theme, and its children keep their places in it. */
const MOST_CHILDREN = 20;
const SVG_ANIMATIONS = 'animate, animateMotion, animateTransform';

/** What scripts have done to the document since the last frame. */
class DomChanges {
  readonly changed = new Set<Element>();
  readonly added = new Set<Node>();
  readonly emptied = new Set<Node>();
  /** Their text may be new, but nothing else about them. */
  readonly reworded = new Set<Element>();

  note(records: MutationRecord[]): void {
    for (const record of records) {
      const { type, target } = record;
      const element = target instanceof Element ? target : target.parentElement;
      if (element) (type === 'attributes' ? this.changed : this.reworded).add(element);
      if (type !== 'childList') continue;
      if (record.removedNodes.length > 0) this.emptied.add(target);
      for (const node of record.addedNodes) {
        this.added.add(node);
        if (node instanceof Element) this.changed.add(node);
      }
    }
  }

  clear(): void {
    for (const set of [this.changed, this.added, this.emptied, this.reworded]) set.clear();
  }
}

/** Follows the elements that change, each within its parent, and the marks that pass among them. */
export function followElements({ session, recorder }: Following): void {
  const { clock, animated } = session;
  const stackOf = traceChanges(clock);
  const changes = new DomChanges();
  const marks = new Marks(recorder);
  const boxes = new WeakMap<Element, ElementBox>();
  const rects = new Map<Element, DOMRect>();
  /** Those that an animation has acted on since a script last did. */
  const declared = new WeakSet<Element>();
  let sweepMs = 0;

  const observer = new MutationObserver((records) => changes.note(records));
  const everything = { subtree: true, attributes: true, childList: true, characterData: true };
  observer.observe(document, everything);

  const boxOf = (element: Element): ElementBox => {
    if (!boxes.has(element)) boxes.set(element, new ElementBox(element));
    return boxes.get(element) as ElementBox;
  };
  const rectOf = (element: Element): DOMRect => {
    if (!rects.has(element)) rects.set(element, element.getBoundingClientRect());
    return rects.get(element) as DOMRect;
  };
  const isDeclared = (element: Element | null): boolean => {
    if (!element || changes.changed.has(element)) return false;
    if (element instanceof SVGSVGElement && element.querySelector(SVG_ANIMATIONS)) return true;
    return declared.has(element) || isDeclared(element.parentElement);
  };
  const factsOf = (element: Element): FrameFacts => {
    const parent = element.parentElement ?? element;
    return {
      stack: stackOf(element) ?? stackOf(parent),
      isDeclared: isDeclared(element),
      isRebuilt: changes.added.has(element) && changes.emptied.has(parent),
      rectOf,
    };
  };

  const sweep = (due: Set<Element>): void => {
    sweepMs += SWEEP_INTERVAL_MS;
    for (const element of document.querySelectorAll('body, body *')) {
      const box = boxOf(element);
      box.forgetIfMeter();
      if (!due.has(element) && !box.showIfStill(recorder, rectOf(element))) due.add(element);
      if (!marks.knows(element)) changes.reworded.add(element);
    }
  };

  session.afterFrame.push(() => {
    changes.note(observer.takeRecords());
    const due = new Set([...changes.changed, ...animated]);
    for (const element of animated) declared.add(element);
    for (const element of changes.changed) {
      declared.delete(element);
      changes.reworded.add(element);
      if (element.childElementCount > MOST_CHILDREN) continue;
      for (const child of element.children) due.add(child);
    }
    if (clock.nowMs >= sweepMs) sweep(due);

    for (const element of due) boxOf(element).show(recorder, factsOf(element));
    for (const element of changes.reworded) {
      if (!boxOf(element).isMeter) marks.look(element, factsOf(element));
    }
    marks.show();
    changes.clear();
    rects.clear();
  });
}
