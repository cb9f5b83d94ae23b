import { Keyed } from './keyed.ts';
import {
  isPhysicsStep,
  LIBRARY_RULES,
  type LibraryRule,
  type LibraryRuleId,
} from './library-rules.ts';

/** Takes a step of a value, and gives where it is to end. */
type TakeStep = (site: number, owner: object, key: string, from: number, to: number) => number;

/**
 * What rewritten code calls around a call into a library. All that such calls do to one object is
 * added up, and that total is followed as any value of the game's state is.
 */
export class LibraryCalls {
  /** The rule that each call was found to fall under. */
  readonly rules = new Map<number, LibraryRuleId>();
  readonly #takeStep: TakeStep;
  readonly #owners = new Map<number, unknown>();
  readonly #totals = new Keyed(() => ({ amount: 0 }));
  readonly #settings = new Map<object, { site: number; rule: LibraryRule; isHastened: boolean }>();
  #lastStep = 0;

  constructor(takeStep: TakeStep) {
    this.#takeStep = takeStep;
  }

  on(site: number, owner: unknown): unknown {
    this.#owners.set(site, owner);
    return owner;
  }

  /** The call is about to be made. A trial may have it made once more first. */
  with(site: number, method: string, args: unknown[]): unknown[] {
    const owner = this.#owners.get(site);
    if (typeof owner !== 'object' || owner === null) return args;
    for (const rule of LIBRARY_RULES) {
      if (!rule.methods.includes(method)) continue;
      const amount = rule.amountOf({ owner, args, lastStep: this.#lastStep });
      if (amount === undefined) continue;
      this.rules.set(site, rule.id);
      if (isPhysicsStep(rule.id)) this.#lastStep = amount;
      if (rule.hastenSetting) this.#settings.set(owner, { site, rule, isHastened: false });
      else if (this.#add(site, owner, rule, amount)) Reflect.get(owner, method).apply(owner, args);
      break;
    }
    return args;
  }

  /** Adds what the library does in each frame, where a call has set that up. */
  beginFrame(): void {
    for (const [owner, setting] of this.#settings) {
      const { site, rule } = setting;
      const amount = rule.amountOf({ owner, args: [], lastStep: 0 }) ?? 0;
      if (!this.#add(site, owner, rule, amount) || setting.isHastened) continue;
      setting.isHastened = true;
      rule.hastenSetting?.(owner);
    }
  }

  /** Says whether a trial wants more than `amount`. */
  #add(site: number, owner: object, { id }: LibraryRule, amount: number): boolean {
    const total = this.#totals.get(owner, id);
    const from = total.amount;
    // Whole steps of 1 would be taken for a count of frames.
    const step = amount * Math.SQRT2;
    if (!(step > 0)) return false;
    total.amount = this.#takeStep(site, owner, id, from, from + step);
    return total.amount - from > 1.5 * step;
  }
}
