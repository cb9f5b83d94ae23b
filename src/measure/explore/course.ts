import { NEW_SCREEN_SHARE } from './outcome.ts';
import type { Signs } from './signs.ts';
import { type Glance, unlike } from './twins.ts';

/** Hovering runs new code and lights a button up, which is not another screen. */
const HOVER_LOOKS = 2;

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

  /** Adds what it did up to `endMs`, in which time it may have been hovered over. */
  note({ signs }: Glance, endMs: number, isHovered: boolean): void {
    const news = signs.without(this.signs);
    this.signs = this.signs.plus(signs);
    if (isHovered && news.looks.size <= HOVER_LOOKS) return;
    const isChange = news.size > signs.size * NEW_SCREEN_SHARE;
    if (news.size > 0) this.stirredMs = endMs;
    if (isChange || news.looks.size > 0) this.shownMs = endMs;
    if (isChange) this.changedMs = endMs;
  }

  /** Looks for movement since the last glance that was given here, which must be as long. */
  compare(glance: Glance): void {
    this.isLively = unlike(this.#last ?? glance, glance).size > 0;
    this.#last = glance;
  }
}
