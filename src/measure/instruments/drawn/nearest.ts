import { firstFrom } from '../../speed/maths.ts';
import { looksAlike, type Sighting } from './sighting.ts';
import type { Thing } from './thing.ts';

/** What a change of colour or size counts as, in grains. */
const NEW_LOOK_GRAINS = 8;
/** A thing with more neighbours than this on one side is lost among them anyway. */
const MOST_NEIGHBOURS = 48;
/** A direction that no row or column of tiles lies across. */
const [SLANT_X, SLANT_Y] = [Math.cos(1), Math.sin(1)];

/** A sighting that is not matched yet, and its place in the order of drawing. */
export interface Open {
  index: number;
  sighting: Sighting;
  /** How many things of the last picture had been passed when it came. */
  after: number;
  isTaken: boolean;
}

export interface Choice {
  thing: Thing;
  cost: number;
  best: Open | undefined;
}

/** How far a sighting is from where a thing would be after `steps` more of its last step. */
export function gap({ values, step }: Thing, sighting: Sighting, steps: number): number {
  let squared = 0;
  for (let axis = 0; axis < step.length; axis++) {
    const by = (values[axis] ?? 0) + steps * (step[axis] ?? 0) - (sighting.values[axis] ?? 0);
    squared += by * by;
  }
  return Math.sqrt(squared);
}

/** Sightings in order along a line, so that a thing need only look at those around it. */
export class Neighbourhood {
  readonly #open: Open[];
  readonly #places: number[];
  readonly #slantY: number;

  constructor(open: Open[], axes: number) {
    this.#slantY = axes > 1 ? SLANT_Y : 0;
    const placed = open.map((one) => ({ one, place: this.#along(one.sighting.values) }));
    placed.sort((a, b) => a.place - b.place);
    this.#open = placed.map(({ one }) => one);
    this.#places = placed.map(({ place }) => place);
  }

  /** The free sighting that is nearest to where a thing was headed, if one is within `range`. */
  choose(thing: Thing, range: number): Choice {
    const places = this.#places;
    const place = this.#along(thing.values) + this.#along(thing.step);
    // What could be anywhere is known only by its look.
    const newLookCost = range === Infinity ? Infinity : NEW_LOOK_GRAINS * thing.sort.grain;
    const middle = firstFrom(places, place);
    const choice: Choice = { thing, cost: Infinity, best: undefined };
    for (let way = 1; way >= -1; way -= 2) {
      let at = way > 0 ? middle : middle - 1;
      for (
        let left = MOST_NEIGHBOURS;
        left > 0 && at >= 0 && at < places.length;
        at += way, left--
      ) {
        const open = this.#open[at] as Open;
        const apart = Math.abs((places[at] ?? 0) - place);
        if (apart > range || apart >= choice.cost) break;
        if (open.isTaken) continue;
        const away = gap(thing, open.sighting, 1);
        const cost = looksAlike(thing, open.sighting) ? away : away + newLookCost;
        if (away > range || cost >= choice.cost) continue;
        choice.best = open;
        choice.cost = cost;
      }
    }
    return choice;
  }

  #along(vector: number[]): number {
    return (vector[0] ?? 0) * SLANT_X + (this.#slantY && (vector[1] ?? 0) * this.#slantY);
  }
}
