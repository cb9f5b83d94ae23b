import type { Changer } from './changer.ts';
import type { Ledger } from './ledger.ts';
import { STEP_BITS } from './marks.ts';

/** A step is booked this often in a turn. In a larger crowd, that many take turns. */
const BOOKED_PER_TURN = 100;
const AXES = ['x', 'y', 'z'];
/** A length in a style, such as `12.5px`. */
const LENGTH = /^(-?\d*\.?\d+)([a-z%]{0,3})$/;

/** One step in the code, and what it has read on its way to a write. */
class Site {
  readonly id: number;
  changers: Changer[] = [];
  owner: object | undefined;
  key: unknown;
  old: unknown;
  from: unknown;
  goal: unknown;
  unrounded = Number.NaN;
  /** What a `++` or `--` started from. */
  counted: unknown;
  isBooked = false;
  turn = -1;
  taken = 0;
  /** Which of this turn's are booked, counting from 0. */
  firstBooked = 0;
  isCrowded = false;

  constructor(id: number) {
    this.id = id;
  }
}

/** What rewritten code calls. Each hook gives back the value that it is given, unless changed. */
export class Hooks {
  /** The object and the key of the target that was last held. */
  owner: unknown;
  key: unknown;
  readonly functionsRun: boolean[] = [];
  /** By script, and then by step. */
  readonly #sites: Site[][] = [];
  #ledger: Ledger | undefined;
  #turn = 0;
  #shift = 0;

  bookIn(ledger: Ledger): void {
    this.#ledger = ledger;
  }

  add(changer: Changer): void {
    this.#site(changer.change.site).changers.push(changer);
  }

  /** `shift` says whose turn it is in a crowd. */
  endTurn(shift: number): void {
    this.#turn++;
    this.#shift = shift;
  }

  crowdedSites(): number[] {
    return this.#sites.flat().flatMap((site) => (site.isCrowded ? [site.id] : []));
  }

  ran(id: number): void {
    this.functionsRun[id] = true;
  }

  hold(owner: unknown, key?: unknown): unknown {
    // An object as a key turns itself into text, which must happen once.
    this.key = Object(key) === key ? Reflect.ownKeys({ [key as string]: 0 })[0] : key;
    this.owner = owner;
    return owner;
  }

  read(id: number, owner: unknown, key: unknown, value: unknown): unknown {
    const site = this.#site(id);
    site.isBooked = this.#isBooked(site) && this.#ledger !== undefined;
    if ((site.isBooked || site.changers.length > 0) && Object(owner) === owner) {
      site.owner = owner as object;
      site.key = key;
      site.old = value;
    }
    return value;
  }

  /** Copies have no lasting owner, so they are known by their order within the turn. */
  readNext(id: number, value: unknown): unknown {
    const site = this.#site(id);
    return this.read(id, site, site.turn === this.#turn ? site.taken : 0, value);
  }

  from(id: number, value: unknown): unknown {
    this.#site(id).from = value;
    return value;
  }

  goal(id: number, value: unknown): unknown {
    this.#site(id).goal = value;
    return value;
  }

  rounder(id: number, round: (value: number) => number): (value: number) => number {
    const site = this.#site(id);
    const isOff = site.changers.some(({ change }) => change.action === 'unround');
    return (value) => {
      if (typeof value === 'number') site.unrounded = value;
      return isOff ? value : round(value);
    };
  }

  write(id: number, value: unknown): unknown {
    const site = this.#site(id);
    const { owner } = site;
    if (!owner) return value;
    site.owner = undefined;
    if (typeof value !== 'number') return this.#writeOther(site, owner, value);
    return this.#step(site, owner, site.key, site.old, value, site.goal);
  }

  /** A write that is a step only if it goes to the object that was read. */
  writeTo(id: number, owner: unknown, value: unknown): unknown {
    const site = this.#site(id);
    if (site.owner !== owner) site.owner = undefined;
    return this.write(id, value);
  }

  /** `++` or `--`, which also count in text and big integers. */
  count(id: number, value: unknown, by: number): unknown {
    let next = value as number;
    this.#site(id).counted = by > 0 ? next++ : next--;
    return this.write(id, next);
  }

  /** The values of `x++` and of `++x`. */
  before(id: number): unknown {
    return this.#site(id).counted;
  }

  after(_id: number, value: unknown): unknown {
    return value;
  }

  #site(id: number): Site {
    const script = id >> STEP_BITS;
    const step = id - (script << STEP_BITS);
    this.#sites[script] ??= [];
    this.#sites[script][step] ??= new Site(id);
    return this.#sites[script][step];
  }

  #isBooked(site: Site): boolean {
    if (site.turn !== this.#turn) {
      const groups = Math.ceil(site.taken / BOOKED_PER_TURN) || 1;
      site.isCrowded ||= groups > 1 && site.turn >= this.#turn - 1;
      site.firstBooked = (this.#shift % groups) * BOOKED_PER_TURN;
      site.turn = this.#turn;
      site.taken = 0;
    }
    const place = site.taken++ - site.firstBooked;
    return place >= 0 && place < BOOKED_PER_TURN;
  }

  /** A length in a style, or a vector that is made anew for each step. */
  #writeOther(site: Site, owner: object, value: unknown): unknown {
    const { key, old, goal } = site;
    if (typeof value === 'string' && typeof old === 'string') {
      const [, number, unit] = (value.length < 30 && LENGTH.exec(value)) || [];
      if (!number) return value;
      const to = this.#step(site, owner, key, Number.parseFloat(old), Number(number), goal);
      return to === Number(number) ? value : `${to}${unit}`;
    }
    for (const axis of value === old ? [] : AXES) {
      const part = partOf(value, axis);
      if (typeof part !== 'number') break;
      const to = this.#step(
        site,
        owner,
        `${String(key)}.${axis}`,
        partOf(old, axis),
        part,
        partOf(goal, axis),
      );
      if (!Object.is(to, part)) Reflect.set(value as object, axis, to);
    }
    return value;
  }

  #step(site: Site, owner: object, key: unknown, old: unknown, to: number, goal: unknown): number {
    if (typeof old !== 'number' || !Number.isFinite(to - old)) return to;
    const from = typeof site.from === 'number' ? site.from : old;
    const stride = { from, to, goal: typeof goal === 'number' ? goal : 0 };
    const changer = site.changers.find((one) => one.applies(owner));
    if (changer) stride.to = changer.alter(owner, key, stride);
    if (site.isBooked) this.#ledger?.book(site.id, owner, key, old, stride, site.unrounded);
    return stride.to;
  }
}

/** Without calling a getter, which could have effects. */
function partOf(vector: unknown, axis: string): unknown {
  return typeof vector === 'object' && vector
    ? Object.getOwnPropertyDescriptor(vector, axis)?.value
    : undefined;
}
