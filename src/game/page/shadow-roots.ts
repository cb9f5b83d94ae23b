import { after } from './patch.ts';

/** Calls `listener` once with each shadow root that the game's code or its page's markup makes. */
export function onShadowRoot(listener: (root: ShadowRoot) => void): void {
  const known = new WeakSet<ShadowRoot>();
  const add = (root: ShadowRoot | null): void => {
    if (!root || known.has(root)) return;
    known.add(root);
    listener(root);
    search(root);
  };
  const search = (parent: ParentNode): void => {
    for (const { shadowRoot } of parent.querySelectorAll('*')) add(shadowRoot);
  };
  after(Element.prototype, 'attachShadow', (_host, _args, root) => add(root as ShadowRoot));
  for (const { prototype } of [Element, ShadowRoot]) after(prototype, 'setHTMLUnsafe', search);
  addEventListener('DOMContentLoaded', () => search(document));
}
