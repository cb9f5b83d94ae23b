/**
 * One property of one object, followed through a tick. `show` winds back a part of what that tick
 * did, and nothing else, so a change made between ticks is drawn whole and at once.
 */
export interface Channel {
  /** Notes the value before a tick. */
  begin(): void;
  /** Notes the value after it, and says whether there is a way between the two to draw. */
  end(): boolean;
  /** Sets the value to draw. */
  show(alpha: number): void;
  /** Puts back, to the bit, the value that `show` found. */
  restore(): void;
}
