import type { Page } from './browser.ts';

/**
 * Work that takes longer may be waiting for a real frame, in a way that nobody foresaw. A busy machine
 * must not be enough for that: runs whose frames are resumed around an input do not all go alike.
 */
const RESUME_AFTER_MS = 3000;

/**
 * Keeps the browser from painting a game that nobody watches. Without a GPU that can cost more than
 * the game does, and what comes with real frames would come at other moments in each run.
 */
export class RealFrames {
  readonly #page: Page;
  /** Unknown at first, since a tab stays as its last run left it. */
  #isPaused: boolean | undefined;
  #mayPause = true;

  constructor(page: Page) {
    this.#page = page;
  }

  pause(): Promise<unknown> {
    return this.#set(this.#mayPause);
  }

  resume(): Promise<unknown> {
    return this.#set(false);
  }

  resumeForGood(): Promise<unknown> {
    this.#mayPause = false;
    return this.resume();
  }

  resumeIfSlow<Value>(work: Promise<Value>): Promise<Value> {
    const timer = setTimeout(() => this.resume(), RESUME_AFTER_MS);
    return work.finally(() => clearTimeout(timer));
  }

  async #set(isPaused: boolean): Promise<unknown> {
    if (isPaused === this.#isPaused) return undefined;
    this.#isPaused = isPaused;
    // A window that the game has made fullscreen refuses, and goes on painting.
    return this.#page.pauseFrames?.(isPaused).catch(() => undefined);
  }
}
