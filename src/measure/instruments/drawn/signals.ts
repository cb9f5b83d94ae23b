import { prototypesOf } from '../../../game/page/patch.ts';
import { isMeter } from './meters.ts';
import { toPath } from './path.ts';
import type { Series } from './series.ts';
import { tap } from './tap.ts';
import type { Signal } from './track.ts';

/** They bound the size of a run's evidence. */
const MOST_SIGNALS = 200;
const NUMBERS_PER_TEXT = 3;
const LONGEST_TEXT = 60;
/** What is set off again sooner than this, as on every frame, is still the same sound or error. */
const REPEAT_MS = 45;
/** Engines play a sample or two of silence to wake the audio up. */
const SHORTEST_SOUND_SECONDS = 0.005;
const NUMBER = /\d+(?:\.\d+)?/g;

interface SignalLog extends Pick<Signal, 'kind' | 'name'> {
  series: Series;
  lastMs: number;
}

/** Notes what happens and has no place: the numbers that are shown, and how many sounds and errors. */
export class Signals {
  readonly #clock: { nowMs: number };
  readonly #logs = new Map<string, SignalLog>();

  constructor(clock: { nowMs: number }) {
    this.#clock = clock;
  }

  count(kind: 'sound' | 'error', name: string): void {
    const { nowMs } = this.#clock;
    const log = this.#logOf(kind, name, 0);
    if (!log) return;
    if (nowMs - log.lastMs >= REPEAT_MS) this.#note(log, log.series.values.length + 1);
    log.lastMs = nowMs;
  }

  /** Of texts that differ only in their numbers, the first in each turn is followed. */
  show(text: string): void {
    const numbers = text.length > LONGEST_TEXT ? null : text.match(NUMBER);
    if (!numbers || isMeter(text)) return;
    const words = text.trim().replace(NUMBER, '#');
    numbers.slice(0, NUMBERS_PER_TEXT).forEach((number, slot) => {
      const log = this.#logOf('text', words, slot);
      if (!log || log.lastMs === this.#clock.nowMs) return;
      log.lastMs = this.#clock.nowMs;
      if (log.series.values.at(-1) !== Number(number)) this.#note(log, Number(number));
    });
  }

  report(): Signal[] {
    return [...this.#logs].map(([id, { kind, name, series }]) => ({
      id,
      kind,
      name,
      path: kind === 'text' ? toPath(series, 1) : series,
    }));
  }

  #note({ series }: SignalLog, value: number): void {
    series.timesMs.push(this.#clock.nowMs);
    series.values.push(value);
  }

  #logOf(kind: Signal['kind'], name: string, slot: number): SignalLog | undefined {
    const id = `${kind} ${slot} ${name}`;
    if (!this.#logs.has(id) && this.#logs.size < MOST_SIGNALS) {
      const series = { width: 1, timesMs: [], values: [] };
      this.#logs.set(id, { kind, name, series, lastMs: -Infinity });
    }
    return this.#logs.get(id);
  }
}

export function followSoundsAndErrors(signals: Signals): void {
  for (const prototype of prototypesOf<HTMLMediaElement>('HTMLMediaElement')) {
    tap(prototype, 'play', ({ src }) => {
      signals.count('sound', /^http.*\/([^/?#]+)/.exec(src)?.[1] ?? '');
    });
  }
  for (const prototype of prototypesOf<AudioBufferSourceNode>('AudioBufferSourceNode')) {
    tap(prototype, 'start', ({ buffer }) => {
      if (buffer && buffer.duration < SHORTEST_SOUND_SECONDS) return;
      signals.count('sound', buffer ? `of ${buffer.duration.toFixed(2)} s` : '');
    });
  }
  for (const prototype of prototypesOf('AudioScheduledSourceNode')) {
    tap(prototype, 'start', () => signals.count('sound', ''));
  }
  addEventListener('error', ({ message }) => signals.count('error', String(message)));
  addEventListener('unhandledrejection', ({ reason }) => signals.count('error', String(reason)));
}
