import type { Following } from './following.ts';
import { isInMeter, isMeter } from './meters.ts';
import { PIXEL_GRAIN, type Sighting } from './thing.ts';

/** Every element is looked at this often, to find those that stand still or move by layout. */
const SWEEP_INTERVAL_MS = 250;
const MOST_PER_FRAME = 1500;
/** A style on a larger parent is a camera or a theme, and its children keep their places in it. */
const MOST_CHILDREN = 20;

/** Follows the elements that change, each within its parent. */
export function followElements({ session, recorder }: Following): void {
  const { clock } = session;
  const due = new Set<Element>();
  const added = new Set<Node>();
  const emptied = new Set<Node>();
  const backgrounds = new WeakMap<Element, object>();
  let sweepMs = 0;

  const lookAt = (elements: Iterable<Element>): void => {
    for (const element of elements) if (due.size < MOST_PER_FRAME) due.add(element);
  };
  const noteChanges = (records: MutationRecord[]): void => {
    for (const { type, target, addedNodes, removedNodes } of records) {
      if (removedNodes.length > 0) emptied.add(target);
      for (const node of addedNodes) added.add(node);
      for (const node of type === 'attributes' ? [target] : addedNodes) {
        if (!(node instanceof Element)) continue;
        lookAt([node]);
        if (node.childElementCount <= MOST_CHILDREN) lookAt(node.children);
      }
    }
  };
  const observer = new MutationObserver(noteChanges);
  observer.observe(document, { subtree: true, attributes: true, childList: true });

  const follow = (element: Element): void => {
    const style = getComputedStyle(element);
    const sighting = sight(element, style);
    const parent = element.parentElement;
    if (!sighting || !parent) return;
    // Some games build their elements anew for each picture.
    if (added.has(element) && emptied.has(parent)) recorder.glimpse(parent, sighting);
    else recorder.see(element, sighting);
    if (style.backgroundImage === 'none') return;
    const identity = backgrounds.get(element) ?? {};
    const at = [style.backgroundPositionX, style.backgroundPositionY].map(Number.parseFloat);
    backgrounds.set(element, identity);
    recorder.see(identity, {
      ...sighting,
      kind: `background of ${sighting.kind}`,
      at,
      values: { position: at },
    });
  };

  session.afterFrame.push(() => {
    lookAt(session.animated);
    noteChanges(observer.takeRecords());
    if (clock.nowMs >= sweepMs) {
      sweepMs += SWEEP_INTERVAL_MS;
      lookAt(document.querySelectorAll('body, body *'));
    }
    for (const element of due) follow(element);
    for (const set of [due, added, emptied]) set.clear();
  });
}

function sight(element: Element, style: CSSStyleDeclaration): Sighting | undefined {
  const isHtml = element instanceof HTMLElement;
  // Words in a line move only because the numbers beside them change.
  if (isHtml && style.display === 'inline' && style.position === 'static') return undefined;
  const box = element.getBoundingClientRect();
  const kind = `element ${selectorOf(element)}`;
  if (box.width + box.height === 0 || isMeter(kind) || isInMeter(element)) return undefined;

  const origin = isHtml ? element.parentElement?.getBoundingClientRect() : undefined;
  const at = [box.x + box.width / 2 - (origin?.x ?? 0), box.y + box.height / 2 - (origin?.y ?? 0)];
  const m = new DOMMatrix(style.transform);
  const turn = Math.atan2(m.b, m.a) + ((Number.parseFloat(style.rotate) || 0) * Math.PI) / 180;
  const values: Sighting['values'] = { position: at, rotation: [turn] };
  if (isHtml) {
    values.size = [
      element.offsetWidth * Math.hypot(m.a, m.b),
      element.offsetHeight * Math.hypot(m.c, m.d),
    ];
  }
  return { kind, look: '', grain: PIXEL_GRAIN, at, values };
}

function selectorOf({ localName, id, classList }: Element): string {
  if (id) return `${localName}#${id}`;
  return classList[0] ? `${localName}.${classList[0]}` : localName;
}
