import type { Clock } from './clock.ts';
import { Playhead } from './playhead.ts';

/** As in Chromium. */
const TIME_UPDATE_MS = 250;

/** What a player needs of an `<audio>` or a `<video>`. */
export type Medium = EventTarget & Pick<HTMLMediaElement, 'duration' | 'loop' | 'playbackRate'>;

/** Plays an element in virtual time: its position, its state and its events, but not its content. */
export class MediaPlayer {
  isPaused = true;
  readonly #medium: Medium;
  readonly #clock: Clock;
  readonly #playhead: Playhead;
  #isPlaying = false;
  #updates = 0;
  #cancelEnd = (): void => undefined;

  constructor(medium: Medium, clock: Clock) {
    this.#medium = medium;
    this.#clock = clock;
    this.#playhead = new Playhead(clock);
  }

  get seconds(): number {
    return Math.min(this.#playhead.seconds, this.#medium.duration || Infinity);
  }

  get hasEnded(): boolean {
    return !this.#medium.loop && this.seconds >= this.#medium.duration;
  }

  /** The game has asked to play. Time starts with `begin`, once the element has its data. */
  play(): void {
    if (this.hasEnded) this.seek(0);
    if (this.isPaused) this.#send('play');
    this.isPaused = false;
  }

  begin(): void {
    if (this.isPaused || this.#isPlaying) return;
    this.#isPlaying = true;
    this.#updates = this.#clock.setTimer(() => this.#send('timeupdate'), TIME_UPDATE_MS, true);
    this.retime();
    this.#send('playing');
  }

  pause(): void {
    if (!this.isPaused) this.#send('timeupdate', 'pause');
    this.#halt(this.seconds);
  }

  seek(seconds: number): void {
    this.retime(Math.max(0, seconds));
    this.#send('seeking', 'timeupdate', 'seeked');
  }

  /** The element has been given something else to play. */
  reset(): void {
    this.#halt(0);
  }

  /** Takes up a new position or a new playback rate. */
  retime(seconds: number = this.seconds): void {
    this.#cancelEnd();
    this.#playhead.move(this.#isPlaying ? this.#medium.playbackRate : 0, seconds);
    if (this.#isPlaying)
      this.#cancelEnd = this.#playhead.at(this.#medium.duration, () => this.#end());
  }

  #end(): void {
    if (this.#medium.loop) {
      this.seek(0);
    } else {
      this.#halt(this.#medium.duration);
      this.#send('timeupdate', 'pause', 'ended');
    }
  }

  #halt(seconds: number): void {
    this.isPaused = true;
    this.#isPlaying = false;
    this.#clock.clearTimer(this.#updates);
    this.retime(seconds);
  }

  #send(...types: string[]): void {
    for (const type of types)
      this.#clock.setTask(() => this.#medium.dispatchEvent(new Event(type)));
  }
}
