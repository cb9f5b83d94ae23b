import { eventsOf, type Move } from './moves.ts';
import { TEXT } from './reports.ts';
import { allOf, anyOf, Signs } from './signs.ts';
import { type Beat, type Twins, unlike } from './twins.ts';
import { saysPaused } from './words.ts';

export const BEAT_MS = 300;
export const PRESS_MS = 200;
/** A press, cut so that its middle holds neither of its events, nor the frame that notes one. */
const PRESS_PARTS_MS = [70, 120, 110];
/** How long a screen may take to go, and how long a game may give no sign that it will. */
const WATCH_BEATS = 8;
const PATIENCE_BEATS = 4;
/** This share of what runs and shows in a beat, if it is new, makes another screen. */
const NEW_SCREEN_SHARE = 0.1;

/** What a press did. */
export interface Answer {
  /**
   * `noted`: it ran new code and changed nothing. `likely`: something changed, but the runs had
   * already gone their own ways. `sure`: it, and nothing else, made the difference.
   */
  grade: 'none' | 'noted' | 'likely' | 'sure';
  /** New code that ran in the game's frames while it was held. */
  held: Signs;
  /** The beat before it, and the beats that it took. */
  before: Beat;
  beats: Beat[];
}

/** What had become of the game some seconds after a press. */
export interface Outcome {
  kind: 'nothing' | 'passing' | 'pause' | 'addition' | 'replacement';
  /** From the press until the old screen had gone. */
  tookMs: number;
}

/** Tries moves on one of two runs, and judges each against the other run. */
export class Trial {
  readonly twins: Twins;
  /** When the game last did anything new by itself, and when it last changed screens. */
  stirredMs = 0;
  changedMs = 0;
  #last: Beat;
  #expected: Signs;
  #seen: Signs;
  #hasSplit = false;

  constructor(twins: Twins, first: Beat) {
    this.twins = twins;
    this.#last = first;
    this.#expected = first.control.signs;
    this.#seen = first.trial.signs.plus(first.control.signs);
  }

  /** All that the game has said. */
  get texts(): string[] {
    return textsOf(this.#seen);
  }

  async wait(durationMs: number = BEAT_MS, onShow: boolean = false): Promise<Beat> {
    const beat = await this.twins.beat(durationMs, onShow);
    const { signs } = beat.control;
    const news = signs.without(this.#expected).size;
    if (news > 0) this.stirredMs = beat.endMs;
    if (news > signs.size * NEW_SCREEN_SHARE) this.changedMs = beat.endMs;
    this.#expected = this.#expected.plus(signs);
    this.#seen = this.#seen.plus(signs).plus(beat.trial.signs);
    this.#last = beat;
    return beat;
  }

  async press(move: Move): Promise<Answer> {
    const [before, seen] = [this.#last, this.#seen];
    const wereAlike = before.apart.size === 0;
    const beats = await this.#play(move, wereAlike ? [BEAT_MS] : PRESS_PARTS_MS);
    const fresh = (signs: Signs): Signs => signs.without(seen).without(this.#expected);
    const held = fresh(new Signs(beats[1]?.trial.signs.code));
    const news = fresh(anyOf(beats.map(({ trial }) => trial.signs)));
    const hasParted = beats
      .flatMap(({ apart }) => [...apart])
      .some((look) => wereAlike || (before.control.hashes.has(look) && !before.apart.has(look)));

    let grade: Answer['grade'] = news.size > 0 ? 'noted' : 'none';
    if (hasParted || held.size > 0 || news.looks.size > 0) grade = 'likely';
    if (hasParted && (wereAlike || !this.#hasSplit)) grade = 'sure';
    this.#hasSplit ||= grade === 'likely' || grade === 'sure';
    return { grade, held, before, beats };
  }

  /** Whether the code that a press woke goes back to sleep, and wakes at a second press. */
  async repeats(move: Move, { held }: Answer): Promise<boolean> {
    for (let waited = 0; waited < PATIENCE_BEATS && held.size > 0; waited++) {
      const asleep = held.without((await this.wait()).trial.signs);
      if (asleep.size === 0) continue;
      const [, again] = await this.#play(move, PRESS_PARTS_MS);
      return again !== undefined && asleep.within(again.trial.signs).size > 0;
    }
    return false;
  }

  /** Waits to see whether a press leads to another screen. */
  async watch({ grade, before, beats: pressed }: Answer): Promise<Outcome> {
    const beats = [...pressed];
    const isQuiet = (): boolean =>
      grade === 'noted' && beats.every(({ apart }) => apart.size <= before.apart.size);
    for (let waited = 0; waited < WATCH_BEATS && !this.twins.hasLeft; waited++) {
      if (waited >= PATIENCE_BEATS && isQuiet()) return { kind: 'nothing', tookMs: 0 };
      const beat = await this.wait();
      beats.push(beat);
      // All is as it would have been.
      if (beat.apart.size === 0 && !isQuiet() && waited > 0) return { kind: 'passing', tookMs: 0 };
    }
    this.#hasSplit = true;
    return outcomeOf(before, beats, this.#expected);
  }

  async #play(move: Move, partsMs: number[]): Promise<Beat[]> {
    const { trial, control, nowMs } = this.twins;
    const events = eventsOf(move, nowMs, PRESS_MS);
    trial.schedule(events);
    // Hovering is not what is being tried.
    if (move.role !== 'aim') control.schedule(events.filter(({ type }) => type === 'pointermove'));
    const beats: Beat[] = [];
    for (const partMs of partsMs) beats.push(await this.wait(partMs));
    return beats;
  }
}

/** Judges the `beats` after a press. `expected` is all that the game has done without it. */
export function outcomeOf(before: Beat, beats: Beat[], expected: Signs): Outcome {
  const ending = beats.slice(-3);
  const [earlier = before, last = before] = ending.slice(-2);
  const whole = beats.filter((beat, at) => beat.endMs - (beats[at - 1] ?? before).endMs >= BEAT_MS);
  const steady = allOf([before.trial.signs, ...whole.map(({ control }) => control.signs)]);
  const gone = steady.without(anyOf(ending.map(({ trial }) => trial.signs)));
  const come = allOf(ending.map(({ trial }) => trial.signs)).without(expected);

  const isStill = (side: 'trial' | 'control'): boolean =>
    unlike(earlier[side], last[side]).size === 0;
  const hasFrozen = isStill('trial') && !isStill('control');
  const isPaused = hasFrozen && (gone.looks.size === 0 || textsOf(come).some(saysPaused));
  const marks = gone.looks.size > 0 ? new Signs([], gone.looks) : gone;
  const cleared = whole.find(({ trial }) => marks.within(trial.signs).size === 0) ?? last;
  // It went during the beat before the first that lacks it.
  const tookMs = Math.max(BEAT_MS, cleared.endMs - BEAT_MS - before.endMs);

  if (isPaused) return { kind: 'pause', tookMs };
  if (gone.looks.size > 0) return { kind: 'replacement', tookMs };
  const isMuch = come.size > last.trial.signs.size * NEW_SCREEN_SHARE;
  return { kind: isMuch || (come.size > 0 && gone.size > 0) ? 'addition' : 'passing', tookMs };
}

function textsOf({ looks }: Signs): string[] {
  return [...looks].filter((look) => look.startsWith(TEXT)).map((look) => look.slice(TEXT.length));
}
