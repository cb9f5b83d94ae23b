import { memoised } from '../../../../common/memoised.ts';
import { isInMeter, isMeter } from '../meters.ts';
import type { Recorder } from '../recorder.ts';
import { blankSighting, PIXEL_GRAIN, type Sighting, type Sort, sortOf } from '../sighting.ts';

const boxSort = memoised((selector: string) =>
  sortOf(`element ${selector}`, PIXEL_GRAIN, { position: 2, rotation: 1, size: 2, opacity: 1 }),
);
const backgroundSort = memoised((kind: string) =>
  sortOf(`background of ${kind}`, PIXEL_GRAIN, { position: 2 }),
);
const UPRIGHT = { a: 1, b: 0, c: 0, d: 1 };

/** What a look at an element knows from the frame that it is taken in. */
export interface FrameFacts {
  stack: string | undefined;
  isDeclared: boolean;
  /** It was made for this picture, in place of elements that were removed. */
  isRebuilt: boolean;
  rectOf(element: Element): DOMRect;
}

/** One element, followed by its box within its parent. */
export class ElementBox {
  readonly #element: Element;
  readonly #style: CSSStyleDeclaration;
  readonly #sort: Sort;
  readonly #sighting: Sighting;
  #background: Sighting | undefined;
  #isMeter: boolean | undefined;
  #isFollowed = false;
  /** As of the last quick look. */
  #rect: DOMRect | undefined;

  constructor(element: Element) {
    this.#element = element;
    this.#style = getComputedStyle(element);
    this.#sort = boxSort(selectorOf(element));
    this.#sighting = blankSighting(this.#sort);
  }

  /** Its label may have come since. */
  forgetIfMeter(): void {
    this.#isMeter = undefined;
  }

  get isMeter(): boolean {
    this.#isMeter ??= isMeter(this.#sort.kind) || isInMeter(this.#element);
    return this.#isMeter;
  }

  show(recorder: Recorder, { stack, isDeclared, isRebuilt, rectOf }: FrameFacts): void {
    const element = this.#element;
    const parent = element.parentElement;
    const rect = rectOf(element);
    if (!parent || rect.width + rect.height === 0 || this.#isInLine() || this.isMeter) return;
    const sighting = isRebuilt
      ? recorder.surfaceOf(parent).layer(this.#sort).add(classesOf(element), 0, 0)
      : this.#sighting;
    const isHtml = element instanceof HTMLElement;
    this.#measure(rect, isHtml ? rectOf(parent) : undefined, sighting.values);
    sighting.stack = stack;
    sighting.isDeclared = isDeclared;
    this.#isFollowed = !isRebuilt;
    if (isRebuilt) return;
    recorder.see(element, this.#sort, sighting, isHtml ? parent : document.documentElement);
    if (this.#style.backgroundImage !== 'none') this.#showBackground(recorder);
  }

  /** For an element that nothing has touched: a quick look, which says whether it is enough. */
  showIfStill(recorder: Recorder, rect: DOMRect): boolean {
    const before = this.#rect;
    this.#rect = rect;
    const { x, y, width, height } = rect;
    if (before?.x !== x || before.y !== y || before.width !== width || before.height !== height)
      return false;
    if (!this.#isFollowed || width + height === 0) return true;
    recorder.see(this.#element, this.#sort, this.#sighting);
    if (this.#background)
      recorder.see(this.#background, backgroundSort(this.#sort.kind), this.#background);
    return true;
  }

  /** Words in a line move only because the numbers beside them change. */
  #isInLine(): boolean {
    const style = this.#style;
    const isHtml = this.#element instanceof HTMLElement;
    return isHtml && style.display === 'inline' && style.position === 'static';
  }

  #measure(rect: DOMRect, origin: DOMRect | undefined, values: number[]): void {
    const { transform, rotate, scale, width, height, opacity } = this.#style;
    const { a, b, c, d } = transform === 'none' ? UPRIGHT : new DOMMatrix(transform);
    const zoom = Number.parseFloat(scale) || 1;
    values[0] = rect.x + rect.width / 2 - (origin?.x ?? 0);
    values[1] = rect.y + rect.height / 2 - (origin?.y ?? 0);
    values[2] = Math.atan2(b, a) + ((Number.parseFloat(rotate) || 0) * Math.PI) / 180;
    values[3] = (Number.parseFloat(width) || 0) * zoom * Math.hypot(a, b);
    values[4] = (Number.parseFloat(height) || 0) * zoom * Math.hypot(c, d);
    values[5] = Number(opacity);
  }

  #showBackground(recorder: Recorder): void {
    const sort = backgroundSort(this.#sort.kind);
    const { backgroundPositionX, backgroundPositionY } = this.#style;
    this.#background ??= blankSighting(sort);
    this.#background.values[0] = Number.parseFloat(backgroundPositionX);
    this.#background.values[1] = Number.parseFloat(backgroundPositionY);
    this.#background.stack = this.#sighting.stack;
    this.#background.isDeclared = this.#sighting.isDeclared;
    recorder.see(this.#background, sort, this.#background);
  }
}

export function classesOf(element: Element): string {
  return element.getAttribute('class')?.trim() ?? '';
}

function selectorOf(element: Element): string {
  const { localName, id } = element;
  if (id) return `${localName}#${id}`;
  const [first] = classesOf(element).split(/\s+/);
  return first ? `${localName}.${first}` : localName;
}
