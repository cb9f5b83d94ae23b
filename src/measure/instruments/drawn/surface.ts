import type { Census } from './census.ts';
import { Layer } from './layer.ts';
import type { Sort } from './sighting.ts';

/** Where things are drawn, such as a canvas. */
export class Surface {
  readonly #layers = new Map<Sort, Layer>();
  readonly #open: Layer[] = [];
  readonly #owner: object;
  readonly #census: Census;
  readonly #onOpen: (surface: Surface) => void;

  constructor(owner: object, census: Census, onOpen: (surface: Surface) => void) {
    this.#owner = owner;
    this.#census = census;
    this.#onOpen = onOpen;
  }

  /** The layer to add a sighting of this sort to. */
  layer(sort: Sort): Layer {
    let layer = this.#layers.get(sort);
    if (!layer) {
      layer = new Layer(sort, this.#census, this.#owner);
      this.#layers.set(sort, layer);
    }
    if (layer.isEmpty && this.#open.push(layer) === 1) this.#onOpen(this);
    return layer;
  }

  /** Matches what was added with the picture before. Returns a layer that had no room, if any. */
  endPicture(nowMs: number): Layer | undefined {
    for (const layer of this.#open) if (!layer.isEmpty) layer.end(nowMs);
    const overfull = this.#open.find((layer) => layer.isOverfull);
    this.#open.length = 0;
    return overfull;
  }

  /** Whether anything in its last picture has ever changed its place. */
  hasMoved(): boolean {
    return [...this.#layers.values()].some(({ drawn }) => drawn.some(({ stride }) => stride > 0));
  }
}
