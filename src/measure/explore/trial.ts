import { Course } from './course.ts';
import { eventsOf, type Move } from './moves.ts';
import { type Outcome, outcomeOf } from './outcome.ts';
import { anyOf, Signs } from './signs.ts';
import { BEAT_MS, type Beat, type Twins } from './twins.ts';

export const PRESS_MS = 200;
/** A press, cut so that its middle holds neither of its events, nor the frame that notes one. */
const PRESS_PARTS_MS = [70, 120, 110];
/** How long a screen may take to go, and how long a game may give no sign that it will. */
const WATCH_BEATS = 8;
const PATIENCE_BEATS = 4;
const SETTLED_MS = 1200;
/** If this share of what is shown is new at once, the game may be on another screen. */
const UPHEAVAL_SHARE = 0.3;

/** What a press did. */
export interface Answer {
  /**
   * `noted`: it ran new code and changed nothing. `likely`: something changed, but the runs had
   * already gone their own ways. `sure`: it, and nothing else, made the difference.
   */
  grade: 'none' | 'noted' | 'likely' | 'sure';
  /** New code that ran in the game's frames while it was held. */
  held: Signs;
  isUpheaval: boolean;
  /** The beat before it, and the beats that it took. */
  before: Beat;
  beats: Beat[];
}

/** Tries moves on one of two runs, and judges each against the other run. */
export class Trial {
  readonly twins: Twins;
  readonly course: Course;
  #last: Beat;
  /** All that either run has done. */
  #seen: Signs;
  #hasSplit = false;
  /** The types of event that have been sent. */
  readonly #sent = new Set<string>();
  #hoversUntilMs = 0;

  constructor(twins: Twins, first: Beat) {
    this.twins = twins;
    this.course = new Course(first.control.signs);
    this.#last = first;
    this.#seen = first.trial.signs.plus(first.control.signs);
  }

  /** All that the game has said. */
  get texts(): string[] {
    return this.#seen.texts;
  }

  async wait(durationMs: number = BEAT_MS, onShow: boolean = false): Promise<Beat> {
    const beat = await this.twins.beat(durationMs, onShow);
    this.course.note(beat.control, beat.endMs, beat.endMs <= this.#hoversUntilMs);
    if (durationMs === BEAT_MS) this.course.compare(beat.control);
    this.#seen = anyOf([this.#seen, beat.control.signs, beat.trial.signs]);
    this.#last = beat;
    return beat;
  }

  async press(move: Move): Promise<Answer> {
    const [before, seen] = [this.#last, this.#seen];
    const wereAlike = before.apart.size === 0;
    const typesSent = this.#sent.size;
    const beats = await this.#play(move, wereAlike ? [BEAT_MS] : PRESS_PARTS_MS);
    const fresh = (signs: Signs): Signs => signs.without(seen).without(this.course.signs);
    // Some engines note a held key in every frame, so a device's first press is always new code.
    const isFirst = this.#sent.size > typesSent;
    const held = fresh(new Signs(isFirst ? [] : beats[1]?.trial.signs.code));
    const news = fresh(anyOf(beats.map(({ trial }) => trial.signs)));
    const hasParted = beats
      .flatMap(({ apart }) => [...apart])
      .some((look) => wereAlike || (before.control.hashes.has(look) && !before.apart.has(look)));

    let grade: Answer['grade'] = news.size > 0 ? 'noted' : 'none';
    if (hasParted || held.size > 0 || news.looks.size > 0) grade = 'likely';
    if (hasParted && (wereAlike || !this.#hasSplit)) grade = 'sure';
    this.#hasSplit ||= grade === 'likely' || grade === 'sure';
    const isUpheaval = news.looks.size > before.trial.hashes.size * UPHEAVAL_SHARE;
    return { grade, held, isUpheaval, before, beats };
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
    let outcome: Outcome = { kind: 'passing', tookMs: 0 };
    for (let waited = 1; waited <= WATCH_BEATS && !this.twins.hasLeft; waited++) {
      const beat = await this.wait();
      beats.push(beat);
      if (isQuiet()) {
        if (waited === PATIENCE_BEATS) return { kind: 'nothing', tookMs: 0 };
        continue;
      }
      this.#hasSplit = true;
      // All is as it would have been.
      if (beat.apart.size === 0 && waited > 1) return { kind: 'passing', tookMs: 0 };
      outcome = outcomeOf(before, beats, this.course.signs);
      // A jump, too, replaces one sprite with another, but not for this long.
      if (outcome.kind === 'replacement' && waited * BEAT_MS - outcome.tookMs >= SETTLED_MS) break;
    }
    return outcome;
  }

  async #play(move: Move, partsMs: number[]): Promise<Beat[]> {
    const { trial, control, nowMs } = this.twins;
    const events = eventsOf(move, nowMs, PRESS_MS);
    trial.schedule(events);
    for (const { type } of events) this.#sent.add(type);
    // Hovering is not what a click is tried for, so both runs get it.
    const hovers = move.role === 'aim' ? [] : events.filter(({ type }) => type === 'pointermove');
    control.schedule(hovers);
    if (hovers.length > 0) this.#hoversUntilMs = nowMs + BEAT_MS;
    const beats: Beat[] = [];
    for (const partMs of partsMs) beats.push(await this.wait(partMs));
    return beats;
  }
}
