import { NEW_SCREEN_SHARE } from './outcome.ts';
import type { Signs } from './signs.ts';
import { type Glance, unlike } from './twins.ts';

/** What a game does when it is left alone, as the run without input shows it. */
export class Course {
  /** All that it has done. */
  signs: Signs;
  /** When it last did anything new, last showed anything new, and last changed screens. */
  stirredMs = 0;
  shownMs = 0;
  changedMs = 0;
  /** Whether anything moves. */
  isLively = false;
  #last: Glance | undefined;

  constructor(signs: Signs) {
    this.signs = signs;
  }

  /** Adds what it did unprompted, up to `endMs`. */
  note({ signs }: Glance, endMs: number): void {
    const news = signs.without(this.signs);
    const isChange = news.size > signs.size * NEW_SCREEN_SHARE;
    if (news.size > 0) this.stirredMs = endMs;
    if (isChange || news.looks.size > 0) this.shownMs = endMs;
    if (isChange) this.changedMs = endMs;
    this.allow(signs);
  }

  /** Adds what it did that is no sign of another screen, such as lighting up a button. */
  allow(signs: Signs): void {
    this.signs = this.signs.plus(signs);
  }

  /** Looks for movement since the last glance that was given here, which must be as long. */
  compare(glance: Glance): void {
    this.isLively = unlike(this.#last ?? glance, glance).size > 0;
    this.#last = glance;
  }
}
