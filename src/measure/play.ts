import { z } from 'zod';
import type { InputScript } from '../game/input.ts';

/** The one answer to "was the game played?", for a verdict, a budget and a saving alike. */
export const playSchema = z.object({
  /**
   * `played`: a control was shown to act on the game. `watched`: the page listens to nothing, or
   * the user asked only to watch it. `unplayed`: it listens, and no control was shown to act on it,
   * so nothing may pass.
   */
  kind: z.enum(['played', 'watched', 'unplayed']),
  /** The grounds, in a sentence or two for the user. */
  summary: z.string(),
});
export type Play = z.infer<typeof playSchema>;

export const exploredSchema = z.object({
  /** What was found, for the user. It is empty if the game answered to nothing. */
  steps: z.array(z.string()),
  /** Why exploring ended early, if it did. */
  limits: z.array(z.string()),
  /** The key that was seen to pause the game and to resume it, as a typed action has it. */
  pauseKey: z.string().optional(),
  /** R, if the game runs code of its own for it. */
  restartKey: z.string().optional(),
});

/** What a game is played with, for how long, and whether that does play it. */
export interface Playing {
  input: InputScript;
  seconds: number;
  play: Play;
  /** Set if the input came from exploring. */
  explored?: z.infer<typeof exploredSchema>;
}

const ONLY_WATCHED = 'so only what moves by itself was seen.';

export const NOT_LISTENING: Play = {
  kind: 'watched',
  summary: `The page listens to no input, ${ONLY_WATCHED}`,
};

export const TOLD_TO_WATCH: Play = {
  kind: 'watched',
  summary: `The game was watched and not played, as asked, ${ONLY_WATCHED}`,
};

export const INPUT_IGNORED: Play = {
  kind: 'unplayed',
  summary:
    'The input changed nothing, so the game was not played. Check its keys, places and times against the game, or leave it out.',
};

export function unplayed(reason: string): Play {
  const remedy =
    'Script or record input that plays it. If it has no controls, --no-explore judges what moves by itself.';
  return { kind: 'unplayed', summary: `The game was not played. ${reason} ${remedy}` };
}
