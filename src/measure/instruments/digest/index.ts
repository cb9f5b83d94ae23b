import type { Session } from '../../../game/page/session.ts';
import { digestCanvases } from './canvases.ts';
import type { Digest } from './digest.ts';
import { SLICE_MS, Sums } from './sums.ts';
import { promptIn, withoutReadings } from './words.ts';

/** A prompt that blinks is still on show. */
const BLINK_MS = 1200;
const UNSEEN_ATTRIBUTES = /^(data-|aria-|title$)/;

/**
 * Sums all that this window, frame or worker shows and plays, and answers the question `digest`.
 * Two runs at one rate that give the same sums are the same game to a player.
 */
export function takeDigest(session: Session, probes: string[]): void {
  const { clock } = session;
  const sums = new Sums(clock);
  let prompt: { text: string; atMs: number } | undefined;
  const say = (kind: string, text: string): boolean => {
    const found = promptIn(text);
    if (found) prompt = { text: found, atMs: clock.nowMs };
    const words = withoutReadings(text);
    if (words) sums.add(kind, [words]);
    return words === text.trim();
  };
  digestCanvases(sums, say);

  let slice = -1;
  session.afterTurn.push(() => {
    if (slice === Math.floor(clock.nowMs / SLICE_MS) || !globalThis.document?.body) return;
    slice = Math.floor(clock.nowMs / SLICE_MS);
    // biome-ignore lint/performance/useDomNodeTextContent: only what is on show counts.
    say('text', document.body.innerText);
    for (const element of document.querySelectorAll('body, body *')) digestElement(sums, element);
    for (const probe of probes) sums.add(`probe ${probe}`, [valueOfProbe(probe)]);
  });
  session.answer(
    'digest',
    (): Digest => ({
      sums: sums.read(),
      prompt: prompt && clock.nowMs - prompt.atMs < BLINK_MS ? prompt.text : undefined,
    }),
  );
}

function digestElement(sums: Sums, element: Element): void {
  const { localName, id, attributes } = element;
  if (/fps|stats/i.test(id + element.parentElement?.id) || !element.checkVisibility()) return;
  const shown = [...attributes].filter(({ name }) => !UNSEEN_ATTRIBUTES.test(name));
  const values = shown.map(({ value }) => (value.startsWith('blob:') ? '' : value.slice(0, 500)));
  sums.add(`element ${localName}#${id}`, [...values, element.scrollLeft, element.scrollTop]);
}

function valueOfProbe(probe: string): unknown {
  try {
    const value = new Function(`return (${probe});`)();
    return value?.x === undefined ? value : [value.x, value.y, value.z];
  } catch {
    // The drawn instrument reports a probe that never works.
    return 0;
  }
}
