import { DrawSkipper, type SkipPolicy } from '../draw-skipper.ts';
import type { Following } from '../following.ts';
import { isPanel } from '../meters.ts';
import type { Pen } from '../scope.ts';
import type { Sort } from '../sighting.ts';
import type { Surface } from '../surface.ts';
import { Fades } from './fades.ts';
import { PathShapes } from './paths.ts';
import { type Paint, PenState } from './state.ts';
import type { Transform } from './transform.ts';

/** 2D pixels are cheap, and games that read them act on what they find. */
const SKIP_POLICY: SkipPolicy = { trialPictures: 3, refreshMs: 250, mostMisreads: 1 };

/** One 2D canvas, as it is being drawn on. */
export class FollowedCanvas {
  readonly pen: Pen;
  readonly state: PenState;
  readonly path: PathShapes;
  readonly skipper: DrawSkipper;
  readonly fades = new Fades();
  readonly #following: Following;
  readonly #surface: Surface;
  #measuredMs: number | undefined;
  #width = 0;
  #height = 0;
  #isPanel = false;

  constructor(pen: Pen, following: Following) {
    this.pen = pen;
    this.state = new PenState(pen);
    this.path = new PathShapes(this.state);
    this.skipper = new DrawSkipper(following, SKIP_POLICY);
    this.#following = following;
    this.#surface = following.recorder.surfaceOf(pen);
    following.readers.listen(pen.canvas, (isCopy) => {
      if (isCopy && !this.skipper.isStale) return;
      this.skipper.read();
      this.skipper.insist();
    });
  }

  /** Notes a shape by its centre and size. Returns its values, if it is followed. */
  draw(
    sort: Sort,
    { name, opacity }: Paint,
    x: number,
    y: number,
    width: number,
    height: number,
    transform: Transform = this.state.transform,
  ): number[] | undefined {
    this.#measure();
    if (this.#isPanel) return undefined;
    this.fades.drawnMs = this.#following.session.clock.nowMs;
    const layer = this.#surface.layer(sort);
    const { values } = layer.addCall(name, Math.round(width) | 0, Math.round(height) | 0);
    values[0] = transform.xOf(x, y);
    values[1] = transform.yOf(x, y);
    values[2] = transform.radians;
    values[3] = width * transform.scaleX;
    values[4] = height * transform.scaleY;
    values[5] = opacity * this.pen.globalAlpha;
    return values;
  }

  /** Whether a box reaches over the whole canvas. */
  isCoveredBy(x: number, y: number, width: number, height: number): boolean {
    this.#measure();
    const { a, b, d, e, f } = this.state.transform;
    return (
      b === 0 &&
      spans(a * x + e, a * width, this.#width) &&
      spans(d * y + f, d * height, this.#height)
    );
  }

  /** A fill is about to cover it. */
  cover(opacity: number): void {
    const mode = this.pen.globalCompositeOperation;
    const { nowMs } = this.#following.session.clock;
    if (opacity === 1) this.wipe();
    else if (mode === 'source-over' || mode === 'destination-out') this.fades.cover(opacity, nowMs);
    else if (mode === 'destination-in') this.fades.cover(1 - opacity, nowMs);
  }

  /** A new picture begins. A game that draws inside its catch-up loop makes several in a frame. */
  wipe(): void {
    this.#following.recorder.endPicture(this.#surface);
    this.skipper.repaint();
    this.fades.wipedMs = this.#following.session.clock.nowMs;
  }

  /** The canvas was reset or given a size, which also wipes it. */
  reset(): void {
    this.state.forget();
    this.path.count = 0;
    this.#measuredMs = undefined;
    this.wipe();
  }

  #measure(): void {
    const { nowMs } = this.#following.session.clock;
    if (this.#measuredMs === nowMs) return;
    const { canvas } = this.pen;
    // An attribute can resize it too.
    if (canvas.width !== this.#width || canvas.height !== this.#height) this.state.forget();
    this.#measuredMs = nowMs;
    this.#width = canvas.width;
    this.#height = canvas.height;
    this.#isPanel = isPanel(canvas);
  }
}

function spans(from: number, length: number, side: number): boolean {
  return Math.min(from, from + length) < 1 && Math.max(from, from + length) > side - 1;
}
