import type { WebContents } from 'electron';
import { type CapInForce, NO_CAP } from '../../loop/page/cap-in-force.ts';
import pageScript from './page.ts?page-script';
import { runBeforePages } from './preload.ts';
import { SET_CAP } from './set-cap.ts';

/** Holds every page that a window shows, and every frame in it, to one cap. */
export class WindowCap {
  readonly #contents: WebContents;
  #stopPreload: (() => void) | undefined;
  #cap = NO_CAP;

  constructor(contents: WebContents) {
    this.#contents = contents;
    // The cap goes in even on mains, since a game may keep `requestAnimationFrame` in a variable.
    this.#stopPreload = runBeforePages(contents, () => script(this.#cap));
    // Iframes run no preload, and a change made while a page was loading may have missed it.
    contents.on('did-frame-navigate', this.#send);
  }

  set(cap: CapInForce): void {
    this.#cap = cap;
    this.#send();
  }

  stop(): void {
    if (!this.#stopPreload) return;
    this.#stopPreload();
    this.#stopPreload = undefined;
    this.#contents.off('did-frame-navigate', this.#send);
    this.#send();
  }

  readonly #send = (): void => {
    if (this.#contents.isDestroyed() || this.#contents.isCrashed()) return;
    const code = script(this.#stopPreload ? this.#cap : undefined);
    for (const frame of this.#contents.mainFrame.framesInSubtree) {
      // It fails only for a frame that is going away, or that may run no scripts.
      frame.executeJavaScript(code).catch(() => {});
    }
  };
}

function script(cap: CapInForce | undefined): string {
  // JSON has no `Infinity`.
  const argument =
    cap && `{ ...${JSON.stringify(cap, ['cause', 'reason'])}, maxFps: ${cap.maxFps} }`;
  return `${pageScript}; globalThis[Symbol.for('${SET_CAP.description}')](${argument});`;
}
