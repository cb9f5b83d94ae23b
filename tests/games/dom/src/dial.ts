/** A value that glides towards a goal. */
export class Dial {
  value: number;

  constructor(value: number) {
    this.value = value;
  }

  approach(goal: number, share: number): void {
    const gap = goal - this.value;
    this.value = this.value + gap * share;
  }
}

/** The share of a gap that closes in `elapsedMs`, if half of it closes in `halfLifeMs`. */
export function shareIn(elapsedMs: number, halfLifeMs: number): number {
  return 1 - 0.5 ** (elapsedMs / halfLifeMs);
}
