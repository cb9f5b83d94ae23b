export interface FaultyLine {
  file: string;
  line: number;
  code: string;
}

/** What goes wrong in a game under 60 FPS. A check finds it out, and advice on a cap rests on it. */
export interface LowRateFaults<Line extends FaultyLine = FaultyLine> {
  /** In a sentence or two, if anything does. */
  fault?: string | undefined;
  lines: Line[];
  /** Why the game may not have been seen whole. */
  unseen?: string | undefined;
  /** How many faulty lines the project accepts. They are left out of the rest. */
  acceptedLines: number;
}
