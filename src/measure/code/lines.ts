export interface Position {
  /** Both count from 1. */
  line: number;
  column: number;
}

/** Turns offsets in a text into lines and columns, and back. */
export class Lines {
  readonly text: string;
  readonly #starts: number[] = [0];

  constructor(text: string) {
    this.text = text;
    for (const found of text.matchAll(/\r\n?|\n/g))
      this.#starts.push(found.index + found[0].length);
  }

  get count(): number {
    return this.#starts.length;
  }

  offsetOf({ line, column }: Position): number {
    return (this.#starts[line - 1] ?? this.text.length) + column - 1;
  }

  positionOf(offset: number): Position {
    let [low, high] = [0, this.#starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((this.#starts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return { line: low + 1, column: offset - (this.#starts[low] ?? 0) + 1 };
  }

  textOf(line: number): string {
    return this.text.slice(this.#starts[line - 1], this.#starts[line]).trimEnd();
  }
}
