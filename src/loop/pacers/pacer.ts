import type { Game } from '../game.ts';
import type { Cancel } from '../host.ts';

/** Arranges the next frame. */
export type Wait = () => Cancel;

/** Decides when frames start: each call of the `Wait` that it makes leads to one call of `run`. */
export type Pacer = (game: Game, run: (timeMs: number) => void) => Wait;
