import { LoadEvents } from './load-events.ts';
import type { Loads } from './loads.ts';
import { after, afterSet, wrapGetter } from './patch.ts';

/** A game with more is making them up as it goes. */
const MOST_KEPT = 2000;
const LONGEST_KEPT_ADDRESS = 100_000;

/**
 * Tells `loads` of the images that the game's code asks for. A browser has one at once if it happens
 * to be in memory. Here, the first use of an address never does, and each later use always does.
 */
export function watchImages(loads: Loads): void {
  const kept = new Map<string, HTMLImageElement>();
  const justAsked = new WeakSet<HTMLImageElement>();
  const ends = new WeakMap<HTMLImageElement, LoadEvents>();
  const { setAttribute } = Element.prototype;

  const keep = ({ src, crossOrigin }: HTMLImageElement): void => {
    const copy = Object.assign(new Image(), { crossOrigin });
    setAttribute.call(copy, 'src', src);
    kept.set(src, copy);
  };
  const hold = (image: HTMLImageElement): void => {
    // The listeners of its ancestors would hear its events twice.
    if (image.isConnected) return void loads.holdUntil('<img>', image, ['load', 'error']);
    const events = ends.get(image) ?? new LoadEvents(loads, image, ['load', 'error'], () => true);
    ends.set(image, events);
    events.begin('<img>');
  };
  const onSource = (image: HTMLImageElement): void => {
    const { src } = image;
    const canKeep = src.length < LONGEST_KEPT_ADDRESS && kept.size < MOST_KEPT;
    const isFirstUse = canKeep && src !== '' && !kept.has(src);
    ends.get(image)?.cancel();
    if (isFirstUse) justAsked.add(image);
    // By the end of the task, an image that is meant to load is set up.
    queueMicrotask(() => {
      justAsked.delete(image);
      if (image.src !== src || image.loading === 'lazy' || image.ownerDocument !== document) return;
      if (isFirstUse) keep(image);
      if (isFirstUse || !image.complete) hold(image);
    });
  };
  afterSet(HTMLImageElement.prototype, 'src', onSource);
  after(
    HTMLImageElement.prototype,
    'setAttribute',
    (image, [name]) => name === 'src' && onSource(image),
  );

  const hide = (
    name: string,
    value: unknown,
    isGiven?: (image: HTMLImageElement) => boolean,
  ): void =>
    wrapGetter(HTMLImageElement.prototype, name, (image, read) =>
      justAsked.has(image) && !isGiven?.(image) ? value : read(),
    );
  hide('complete', false);
  for (const name of ['naturalWidth', 'naturalHeight']) hide(name, 0);
  for (const name of ['width', 'height']) {
    hide(name, 0, (image) => image.isConnected || image.hasAttribute(name));
  }
}
