import type { CDPSession } from 'playwright-core';

// All that a check needs from Electron or from an installed browser.

/** Proxy settings under which a browser can reach the game's own origin and nothing else. */
export interface Fence {
  proxy: string;
  bypass: string;
}

/** Chromium's DevTools protocol, which both speak. */
export interface Devtools {
  send: CDPSession['send'];
  on: CDPSession['on'];
}

/** A blank, sandboxed page. */
export interface Page {
  devtools: Devtools;
  /** Works even while the page hangs. */
  close(): Promise<void>;
}

/** Its profile is new, and is never saved. */
export interface Browser {
  open(): Promise<Page>;
  close(): Promise<void>;
}

export type Launch = (fence: Fence | undefined) => Promise<Browser>;
