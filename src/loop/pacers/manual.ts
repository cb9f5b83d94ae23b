import type { Display } from '../host.ts';

/** Frame callbacks that come from `loop.advance`, in place of a screen. */
export class ManualDisplay implements Display {
  #callback: ((timeMs: number) => void) | undefined;

  request(callback: (timeMs: number) => void): number {
    this.#callback = callback;
    return 0;
  }

  cancel(): void {
    this.#callback = undefined;
  }

  refresh(timeMs: number): void {
    const callback = this.#callback;
    this.#callback = undefined;
    callback?.(timeMs);
  }
}
