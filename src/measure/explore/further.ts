// Plays on past the opening for as long as that reaches new code. As in Go-Explore, it returns to the
// input that has reached the most, and tries something else from there.

import { type InputEvent, type InputScript, MAX_SECONDS, withEvents } from '../../game/input.ts';
import { Activity, allOf } from './activity.ts';
import { Choices } from './choices.ts';
import { CodeMap } from './coverage.ts';
import { eventsOf, type Move, pressOf } from './moves.ts';
import { type ExploredGame, type SampledRun, withSampledRun } from './sampled-run.ts';
import { eventsFor, type Pattern, taps } from './script.ts';

const ROUND_MS = 1500;
/** The default budget in seconds is this, over the stretches of code that the game's frames run. */
const DEFAULT_WORK = 600;
const MOST_DEFAULT_SECONDS = 15;
/** Less time than this reaches too little to pay for loading the game again. */
const LEAST_DEFAULT_SECONDS = 7.5;
/** The larger a game, the dearer its seconds: one of 20 stretches must gain a tenth, one of 100 half. */
const WORTH = 200;

const FIRING = { acting: taps(0, 504, 1008), dragging: [[100, 1000]] } as const;
const HELD = [[0, ROUND_MS - 100]] as const;

/** Ways to play for one round, given the game's controls and the moves that got past its screens. */
type Tactic = (round: { startMs: number; controls: Move[]; others: Move[] }) => InputEvent[];

const holding =
  (direction: number): Tactic =>
  ({ startMs, controls }) => {
    const steering: Pattern['steering'] = [[], taps(200, 900), [], []];
    steering[direction] = [...HELD];
    const pattern = { steering, acting: FIRING.acting, dragging: [...FIRING.dragging] };
    return eventsFor(controls, startMs, () => pattern);
  };
const [RIGHT, UP, LEFT, DOWN] = [holding(0), holding(1), holding(2), holding(3)];
/** A player who does nothing dies. */
const WAIT: Tactic = () => [];
/** Each of the moves that may restart the game, or that it may have a use for. */
const RESTART: Tactic = ({ startMs, others }) =>
  others.flatMap((move, at) =>
    eventsOf(move, startMs + Math.floor((at * ROUND_MS) / others.length), 100),
  );
/** Most levels lead to the right. Each return to the best input starts at another place in this. */
const TACTICS = [RIGHT, RIGHT, RIGHT, RIGHT, WAIT, WAIT, RESTART, LEFT, LEFT, UP, UP, DOWN, DOWN];
const TACTICS_SKIPPED_ON_RETURN = 4;

export interface Progress {
  input: InputScript;
  endMs: number;
}

export interface Plan {
  controls: Move[];
  /** The moves that got past the game's screens. */
  starts: Move[];
  /** Keys that pause it. */
  avoided: string[];
  /** How much code its frames run, which stands for what a second of it costs. */
  size: number;
  /** The game time to spend. */
  seconds: number | undefined;
}

/**
 * Gives a longer script if one reaches more. Every run of a check pays for each second of it, so
 * unless the user has set the budget, only a new part of the game is worth keeping, not any new code.
 */
export async function goFurther(
  game: ExploredGame,
  start: Progress,
  plan: Plan,
): Promise<Progress> {
  const defaultSeconds = Math.min(MOST_DEFAULT_SECONDS, DEFAULT_WORK / plan.size);
  const seconds = plan.seconds ?? (defaultSeconds < LEAST_DEFAULT_SECONDS ? 0 : defaultSeconds);
  const search = new Search(start, plan, Math.floor((seconds * 1000) / ROUND_MS));
  const map = new CodeMap();
  for (let attempt = 0; search.hasRounds; attempt++) {
    await withSampledRun(game, { input: search.best.input, map }, (run) =>
      search.playOn(run, attempt * TACTICS_SKIPPED_ON_RETURN),
    );
  }
  return search.best;
}

class Search {
  best: Progress;
  readonly #plan: Plan;
  #rounds: number;

  constructor(start: Progress, plan: Plan, rounds: number) {
    this.best = start;
    this.#plan = plan;
    this.#rounds = rounds;
  }

  get hasRounds(): boolean {
    return this.#rounds > 0 && this.#hasRoom(this.best);
  }

  /** Replays the best input, and goes on until all the tactics in a row have reached nothing. */
  async playOn(sampled: SampledRun, firstTactic: number): Promise<void> {
    const { controls, size, seconds } = this.#plan;
    let now = this.best;
    let reached = new Activity((await sampled.sampleAt(now.endMs)).activity.code);
    let [gained, tactic, fruitless] = [new Activity(), firstTactic, 0];
    const others = this.#othersFor(new Choices(await sampled.ui(), []));
    do {
      const events =
        TACTICS[tactic % TACTICS.length]?.({ startMs: now.endMs, controls, others }) ?? [];
      sampled.run.schedule(events);
      const halves = [
        new Activity((await sampled.sampleAt(now.endMs + ROUND_MS / 2)).activity.code),
        new Activity((await sampled.sampleAt(now.endMs + ROUND_MS)).activity.code),
      ];
      now = { input: withEvents(now.input, events), endMs: now.endMs + ROUND_MS };
      this.#rounds--;
      if (sampled.run.hasLeft) return;
      // Timing faults lie in code that runs frame after frame, which both halves of a round show.
      const ran = seconds === undefined ? allOf(halves) : halves.reduce((a, b) => a.plus(b));
      gained = gained.plus(ran.without(reached));
      if (gained.size > (seconds === undefined ? size ** 2 / WORTH : 0)) {
        // What was reached needs some time to show its speed.
        this.best = { ...now, endMs: now.endMs + ROUND_MS };
        [reached, gained, fruitless] = [reached.plus(gained), new Activity(), 0];
      } else {
        [tactic, fruitless] = [tactic + 1, fruitless + 1];
      }
    } while (this.#rounds > 0 && fruitless < TACTICS.length && this.#hasRoom(now));
  }

  #hasRoom({ endMs }: Progress): boolean {
    return endMs + 2 * ROUND_MS <= MAX_SECONDS * 1000;
  }

  #othersFor(choices: Choices): Move[] {
    const { starts, avoided } = this.#plan;
    const restart = choices.hears('keys') ? [pressOf('R', 'act')] : [];
    const moves = [...restart, ...choices.confirms(), ...starts, ...choices.gestures().slice(0, 3)];
    const byAction = new Map(moves.map((move) => [move.action, move]));
    return [...byAction.values()].filter(({ action }) => !avoided.includes(action));
  }
}
