import { Chances } from './chances.ts';
import type { Stride } from './change.ts';
import type { Changer } from './changer.ts';
import { LibraryCalls } from './library-calls.ts';
import { type Site, Sites } from './sites.ts';

const AXES = ['x', 'y', 'z'];
/** A length in a style, such as `12.5px`. */
const LENGTH = /^(-?\d*\.?\d+)([a-z%]{0,3})$/;

/** Hears of the steps that a game takes, or in a crowd of some of them. */
export interface StepListener {
  /** `old` is the value as the step read it. The stride may start from one that was worked on. */
  step(site: Site, owner: object, key: unknown, old: number, stride: Stride): void;
  /** A step has turned a finite number into an infinite one, or into NaN. */
  overflow?(site: Site, owner: object, key: unknown): void;
}

/** What rewritten code calls. Each hook gives back the value that it is given, unless changed. */
export class Hooks {
  /** The object and the key of the target that was last held. */
  owner: unknown;
  key: unknown;
  /** Before time moves no step has a rate, and games make their music and levels then. */
  isLoading = false;
  readonly listeners: StepListener[] = [];
  readonly chances = new Chances();
  readonly calls = new LibraryCalls((id, owner, key, from, to) => {
    this.read(id, owner, key, from);
    return Number(this.write(id, to));
  });
  readonly #sites = new Sites();
  readonly #functionsRun: boolean[] = [];
  #turn = 0;
  #shift = 0;

  add(changer: Changer): void {
    this.#site(changer.change.site).changers.push(changer);
  }

  /** `shift` says whose turn it is in a crowd. */
  endTurn(shift: number): void {
    this.#turn++;
    this.#shift = shift;
  }

  crowdedSites(): number[] {
    return this.#sites.all().flatMap((site) => (site.isCrowded ? [site.id] : []));
  }

  functionsRun(): number[] {
    return this.#functionsRun.flatMap((hasRun, id) => (hasRun ? [id] : []));
  }

  ran(id: number): void {
    while (this.#functionsRun.length <= id) this.#functionsRun.push(false);
    this.#functionsRun[id] = true;
  }

  hold(owner: unknown, key?: unknown): unknown {
    // An object as a key turns itself into text, which must happen once.
    this.key = isObject(key) ? String(key) : key;
    this.owner = owner;
    return owner;
  }

  read(id: number, owner: unknown, key: unknown, value: unknown): unknown {
    return this.isLoading ? value : this.#read(this.#site(id), owner, key, value);
  }

  /** Copies have no lasting owner, so they are known by their order within the turn. */
  readNext(id: number, value: unknown): unknown {
    const site = this.#site(id);
    return this.read(id, site, site.taken, value);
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
    if (this.isLoading) return value;
    const site = this.#sites.get(id);
    return site.owner ? this.#write(site, site.owner, value) : value;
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
    this.#sites.get(id).counted = by > 0 ? next++ : next--;
    return this.write(id, next);
  }

  /** The values of `x++` and of `++x`. */
  before(id: number): unknown {
    return this.#sites.get(id).counted;
  }

  after(_id: number, value: unknown): unknown {
    return value;
  }

  #site(id: number): Site {
    const site = this.#sites.get(id);
    if (site.turn !== this.#turn) site.begin(this.#turn, this.#shift);
    return site;
  }

  #read(site: Site, owner: unknown, key: unknown, value: unknown): unknown {
    const isRecorded = site.take() && this.listeners.length > 0;
    if ((isRecorded || site.changers.length > 0) && isObject(owner)) {
      site.isRecorded = isRecorded;
      site.owner = owner;
      site.key = key;
      site.old = value;
    }
    return value;
  }

  #write(site: Site, owner: object, value: unknown): unknown {
    site.owner = undefined;
    return typeof value === 'number'
      ? this.#step(site, owner, site.key, site.old, value, site.goal)
      : this.#writeOther(site, owner, value);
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
    if (typeof old !== 'number' || !Number.isFinite(old)) return to;
    if (!Number.isFinite(to)) {
      for (const listener of this.listeners) listener.overflow?.(site, owner, key);
      return to;
    }
    const from = typeof site.from === 'number' ? site.from : old;
    const stride = { from, to, goal: typeof goal === 'number' ? goal : 0 };
    const changer = site.changers.find((one) => one.applies(owner));
    if (changer) stride.to = changer.alter(owner, key, stride);
    if (site.isRecorded) {
      for (const listener of this.listeners) listener.step(site, owner, key, old, stride);
    }
    return stride.to;
  }
}

function isObject(value: unknown): value is object {
  return (typeof value === 'object' && value !== null) || typeof value === 'function';
}

/** Without calling a getter, which could have effects. */
function partOf(vector: unknown, axis: string): unknown {
  return isObject(vector) ? Object.getOwnPropertyDescriptor(vector, axis)?.value : undefined;
}
