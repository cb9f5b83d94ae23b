import { InputError } from '../common/input-error.ts';
import type { Devtools } from './devtools.ts';

// All that a check needs from Electron or from an installed browser.

export type { Devtools };

/** With these, scripts are fetched and compiled on other threads, and start when those get to it. */
export const UNSTEADY_FEATURES = ['ScriptStreaming', 'BackgroundResourceFetch'];

/**
 * V8 may run a long loop in stopgap code, five times slower, until its function has been called some
 * hundreds of times. A player is past that in seconds, but a run is no longer. This makes it a few calls.
 */
export const QUICK_WARM_UP = '--js-flags=--osr-to-tierup=200';

/** Proxy settings under which a browser can reach the game's own origin and nothing else. */
export interface Fence {
  proxy: string;
  bypass: string;
}

export const JPEG_QUALITY = 80;

/** A part of a page, and how much to shrink it. */
export type Clip = Record<'x' | 'y' | 'width' | 'height' | 'scale', number>;

/** A blank, sandboxed page. */
export interface Page {
  devtools: Devtools;
  /** All but stops the page's real frames, or lets them go on. The game cannot tell. */
  cover?: ((isCovered: boolean) => Promise<unknown>) | undefined;
  /** Lets a page that is painted seldom, to save work, have this many real frames a second. */
  paintAt?: ((fps: number) => void) | undefined;
  /** Gives a JPEG, in base 64. */
  photograph(clip: Clip): Promise<string>;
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
