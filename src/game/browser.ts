import { InputError } from '../common/input-error.ts';
import type { Devtools } from './devtools.ts';

// All that a check needs from Electron or from an installed browser.

export type { Devtools };

/** Each of these lets real time decide when a page's code runs. */
export const UNSTEADY_FEATURES = [
  // Scripts are fetched and compiled on other threads, and start when those get to it.
  'ScriptStreaming',
  'BackgroundResourceFetch',
  // After a key or a click, tasks wait for the next real frame, or for 50 ms.
  'DeferRendererTasksAfterInput',
];

/**
 * V8 runs one long loop five times slower for its function's first hundred calls or so. A player is
 * soon past that, but it would be much of a short run. This makes it a few calls.
 */
export const QUICK_WARM_UP = '--js-flags=--osr-to-tierup=200';

/** Proxy settings under which a browser can reach the game's own origin and nothing else. */
export interface Fence {
  proxy: string;
  bypass: string;
}

/** A blank, sandboxed page. */
export interface Page {
  devtools: Devtools;
  /** All but stops the page's real frames, or lets them go on. The game cannot tell. */
  pauseFrames?: ((isPaused: boolean) => Promise<unknown>) | undefined;
  /** Lets a page that is painted seldom, to save work, have this many real frames a second. */
  paintAt?: ((fps: number) => void) | undefined;
  setViewport(size: { width: number; height: number }): Promise<unknown>;
  /**
   * Names what makes the scripts that this page will load. True if its tab's last page named the
   * same, so that the scripts in its cache are still right.
   */
  sharesScripts(makers: unknown[]): boolean;
  /** Works even while the page hangs. */
  close(): Promise<void>;
}

/** Nothing that its pages store is saved. */
export interface Browser {
  /** Pages that are open at once share neither storage nor a process. */
  open(): Promise<Page>;
  close(): Promise<void>;
}

export type Launch = (fence: Fence | undefined) => Promise<Browser>;

/** The browser itself has gone, which says nothing about the game. */
export class BrowserLost extends InputError {
  constructor() {
    super('The browser closed or stopped answering. It may have run out of memory. Try again.');
  }
}
