import { memoised } from '../../../../common/memoised.ts';
import { afterSet } from '../../../../game/page/patch.ts';
import type { Pen } from '../scope.ts';
import { tap } from '../tap.ts';
import { IDENTITY, Transform } from './transform.ts';

export type Style = 'fill' | 'stroke';

/** A colour and its opacity apart, as things fade without becoming other things. */
export interface Paint {
  name: string;
  opacity: number;
}

const SHADED: Paint = { name: 'shaded', opacity: 1 };

const paintOf = memoised((colour: string): Paint => {
  const [, rgb, opacity] = /^rgba(.*),(.*)\)$/.exec(colour) ?? [];
  return rgb ? { name: `rgb${rgb})`, opacity: Number(opacity) } : { name: colour, opacity: 1 };
});

/** A copy of a context's state, since asking the context costs more than most drawing does. */
export class PenState {
  readonly #pen: Pen;
  readonly #saved: (Transform | undefined)[] = [];
  /** Each is asked for when it is needed and not known. */
  #transform: Transform | undefined;
  #fill: Paint | undefined;
  #stroke: Paint | undefined;

  constructor(pen: Pen) {
    this.#pen = pen;
  }

  get transform(): Transform {
    if (this.#transform) return this.#transform;
    const { a, b, c, d, e, f } = this.#pen.getTransform();
    this.#transform = new Transform(a, b, c, d, e, f);
    return this.#transform;
  }

  paint(style: Style): Paint {
    if (style === 'fill') {
      this.#fill ??= read(this.#pen.fillStyle);
      return this.#fill;
    }
    this.#stroke ??= read(this.#pen.strokeStyle);
    return this.#stroke;
  }

  multiply(a: number, b: number, c: number, d: number, e: number, f: number): void {
    this.#transform = this.#transform?.times(a, b, c, d, e, f);
  }

  /** `undefined` is for a transform that only the context can tell. */
  set(transform: Transform | undefined): void {
    this.#transform = transform;
  }

  save(): void {
    this.#saved.push(this.transform);
  }

  restore(): void {
    this.#transform = this.#saved.pop();
    this.forgetPaints();
  }

  forgetPaints(): void {
    this.#fill = undefined;
    this.#stroke = undefined;
  }

  forget(): void {
    this.#saved.length = 0;
    this.restore();
  }
}

function read(style: Pen['fillStyle']): Paint {
  return typeof style === 'string' ? paintOf(style) : SHADED;
}

type MatrixArguments = [number, number, number, number, number, number];

/** Keeps the state of each context up to date. */
export function traceState(prototype: Pen, stateOf: (pen: Pen) => PenState): void {
  tap(prototype, 'save', (pen) => stateOf(pen).save());
  tap(prototype, 'restore', (pen) => stateOf(pen).restore());
  tap(prototype, 'translate', (pen, x: number, y: number) => {
    stateOf(pen).multiply(1, 0, 0, 1, x, y);
  });
  tap(prototype, 'scale', (pen, x: number, y: number) => stateOf(pen).multiply(x, 0, 0, y, 0, 0));
  tap(prototype, 'rotate', (pen, radians: number) => {
    const cos = Math.cos(radians);
    const sin = Math.sin(radians);
    stateOf(pen).multiply(cos, sin, -sin, cos, 0, 0);
  });
  tap<Pen, MatrixArguments>(prototype, 'transform', (pen, a, b, c, d, e, f) => {
    stateOf(pen).multiply(a, b, c, d, e, f);
  });
  tap<Pen, MatrixArguments>(prototype, 'setTransform', (pen, a, b, c, d, e, f) => {
    const transform = IDENTITY.times(a, b, c, d, e, f);
    stateOf(pen).set(transform === IDENTITY ? undefined : transform);
  });
  tap(prototype, 'resetTransform', (pen) => stateOf(pen).set(IDENTITY));
  for (const name of ['fillStyle', 'strokeStyle']) {
    afterSet(prototype, name, (pen) => stateOf(pen).forgetPaints());
  }
}
