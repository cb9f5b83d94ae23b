import { batch, computed, effect, signal } from '@preact/signals';
import { clamp } from '../../../common/clamp.ts';
import { intervalAt, PICTURE_MS, type Span } from '../../../replay/film.ts';

/** Figures that changed with every picture could not be read. */
const TEXT_EVERY_MS = 200;

/** The one clock of all panes. */
export class Playback {
  readonly span = signal<Span>({ fromMs: 0, toMs: 0 });
  /** Counts pictures from time 0 of the game. */
  readonly interval = computed(() => intervalAt(this.#positionMs.value));
  readonly isPlaying = signal(false);
  /** Against real time. */
  readonly rate = signal(1);
  /** The moment for text to tell of. */
  readonly textMs = computed(() => {
    const timeMs = this.interval.value * PICTURE_MS;
    return this.isPlaying.value ? timeMs - (timeMs % TEXT_EVERY_MS) : timeMs;
  });
  readonly #positionMs = signal(0);

  /** From the start, if it has come to the end. */
  play(): void {
    const { fromMs, toMs } = this.span.peek();
    batch(() => {
      if (this.#positionMs.peek() >= toMs - PICTURE_MS) this.#positionMs.value = fromMs;
      this.isPlaying.value = true;
    });
  }

  toggle(): void {
    if (this.isPlaying.peek()) this.step(0);
    else this.play();
  }

  restart(): void {
    this.pauseAt(0);
    this.play();
  }

  /** Pauses so many pictures further on. */
  step(pictures: number): void {
    this.pauseAt((this.interval.peek() + pictures) * PICTURE_MS);
  }

  pauseAt(timeMs: number): void {
    const { fromMs, toMs } = this.span.peek();
    batch(() => {
      this.#positionMs.value = clamp(timeMs, fromMs, toMs);
      this.isPlaying.value = false;
    });
  }

  /** Moves on by so much real time. */
  advance(elapsedMs: number): void {
    const timeMs = this.#positionMs.peek() + elapsedMs * this.rate.peek();
    if (timeMs >= this.span.peek().toMs) this.pauseAt(timeMs);
    else this.#positionMs.value = timeMs;
  }

  /** Advances with the screen's frames while it plays, until the returned function is called. */
  run(): () => void {
    return effect(() => {
      if (!this.isPlaying.value) return undefined;
      let lastMs: number | undefined;
      const frame = (nowMs: number): void => {
        request = requestAnimationFrame(frame);
        this.advance(nowMs - (lastMs ?? nowMs));
        lastMs = nowMs;
      };
      let request = requestAnimationFrame(frame);
      return () => cancelAnimationFrame(request);
    });
  }
}
