import { type Display, type Hitch, steadyDisplay } from '../game/display.ts';
import { placeKey } from './code/code.ts';
import type { Evidence, Recording } from './evidence.ts';
import type { Change } from './instruments/state/change.ts';
import { BASE_HZ, FASTEST_HZ } from './rates.ts';
import type { Request } from './request.ts';
import type { WarmUpTrial } from './speed/warm-up.ts';

const HITCH_MS = 100;
const HITCH_INTERVAL_MS = 700;
/** Frames of 3 and 17 ms in turn. A clock of whole milliseconds still tells them apart. */
const UNEVEN = { ...steadyDisplay(100), unevenness: 0.7 };
/** Soon enough after the last input that few games are over, and late enough to show a gap. */
const PICTURE_AFTER_MS = 1500;

/**
 * The rate at which counters are first tried. At 60 Hz itself, the one that ends an engine's warm-up
 * changes each step by a hair, and that is enough to tip a timer into the next frame.
 */
export const SCREENING_HZ = 75;

/** How the game has to be run for anything to be seen of it. */
export interface RunMode {
  page: string;
  isRewritten: boolean;
  pixels: boolean;
}

type Details = Partial<Omit<Request, 'name' | 'step'>>;

/**
 * The runs that audits can ask for. Each gives its recording, or nothing if it has yet to be made,
 * and is then added to `wanted`.
 */
export class Runs {
  readonly evidence: Evidence;
  readonly runMode: RunMode;
  readonly wanted: Map<string, Request>;
  /** The recordings that were asked for and found. */
  readonly used = new Set<Recording>();

  constructor(evidence: Evidence, runMode: RunMode, wanted: Map<string, Request> = new Map()) {
    this.evidence = evidence;
    this.runMode = runMode;
    this.wanted = wanted;
  }

  /** Whether every run that was asked for so far has been made. */
  get isComplete(): boolean {
    return this.wanted.size === 0;
  }

  on(runMode: Partial<RunMode>): Runs {
    return new Runs(this.evidence, { ...this.runMode, ...runMode }, this.wanted);
  }

  /** A repair changes nothing at 60 Hz, so that run serves for the repaired game too. */
  at(hz: number, repairs: Change[] = []): Recording | undefined {
    const { input, seconds } = this.evidence;
    const changes = hz === BASE_HZ ? [] : repairs;
    const atMs = Math.min(seconds * 1000, (input.events.at(-1)?.atMs ?? 0) + PICTURE_AFTER_MS);
    return this.#ask(changes.length > 0 ? `${hz} Hz, repaired` : `${hz} Hz`, {
      display: steadyDisplay(hz),
      instruments: {
        ...(changes.length === 0 && [BASE_HZ, SCREENING_HZ].includes(hz) && this.#digest()),
        state: changes.length === 0 || hz === FASTEST_HZ,
        changes,
      },
      pictureAtMs: changes.length > 0 ? undefined : atMs,
    });
  }

  /** With `dawdleMs`, whatever runs on a real clock gets much further than it did the first time. */
  control(dawdleMs: number = 0): Recording | undefined {
    const instruments = this.#digest();
    return this.#ask(`${BASE_HZ} Hz again${dawdleMs > 0 ? ', slowly' : ''}`, {
      instruments,
      dawdleMs,
    });
  }

  withHitches(): Recording | undefined {
    const display = { ...steadyDisplay(BASE_HZ), hitches: hitchesFor(this.evidence) };
    return this.#ask(`${BASE_HZ} Hz with hitches`, { display });
  }

  afterWarmUp({ hz, leadInHz, leadInMs }: WarmUpTrial, changes: Change[]): Recording | undefined {
    const display: Display = { ...steadyDisplay(hz), leadInHz, leadInMs };
    const step = `${hz} Hz after a warm-up${changes.length > 0 ? ', repaired' : ''}`;
    return this.#ask(step, { display, instruments: { changes } });
  }

  uneven(): Recording | undefined {
    return this.#ask('an uneven rate', {
      display: UNEVEN,
      instruments: { state: true },
      keepsDrawn: false,
    });
  }

  withoutInput(isEnough: Request['isEnough']): Recording | undefined {
    return this.#ask(`${BASE_HZ} Hz with no input`, {
      hasInput: false,
      keepsDrawn: false,
      instruments: this.#digest(),
      isEnough,
    });
  }

  /** Without `isEnough` it runs to the end, and keeps what was drawn. */
  trial(
    hz: number,
    label: string,
    changes: Change[],
    isEnough?: Request['isEnough'],
  ): Recording | undefined {
    const instruments = { ...this.#digest(), changes };
    return this.#ask(`${hz} Hz with ${label} changed`, {
      display: steadyDisplay(hz),
      instruments,
      isEnough,
      keepsDrawn: !isEnough,
    });
  }

  #ask(step: string, details: Details): Recording | undefined {
    const { page, isRewritten, pixels } = this.runMode;
    const { keepsDrawn = true } = details;
    // Following what is drawn is also what spares a run from drawing it.
    const instruments = { drawn: { probes: this.evidence.probes, pixels }, ...details.instruments };
    const name = [
      step,
      page !== this.evidence.page && page,
      !isRewritten && 'as served',
      keepsDrawn && (pixels ? 'by pixels' : 'drawn'),
      ...(instruments.changes ?? []).map(({ site, action, callers }) =>
        [action, site, ...callers.map(placeKey)].join(' '),
      ),
    ]
      .filter(Boolean)
      .join('; ');
    const recording = this.evidence.runs[name];
    if (recording) this.used.add(recording);
    else {
      const usual = { display: steadyDisplay(BASE_HZ), hasInput: true, dawdleMs: 0 };
      this.wanted.set(name, {
        name,
        step,
        page,
        isRewritten,
        ...usual,
        ...details,
        instruments,
        keepsDrawn,
      });
    }
    return recording;
  }

  #digest(): Request['instruments'] {
    return { digest: { probes: this.evidence.probes } };
  }
}

/** No hitch comes near an input, where it could swallow a whole key press. */
function hitchesFor({ input, seconds }: Evidence): Hitch[] {
  const presses = input.events.filter(({ type }) => type !== 'pointermove');
  return Array.from(
    { length: Math.floor((seconds * 1000) / HITCH_INTERVAL_MS) },
    (_, index) => (index + 1) * HITCH_INTERVAL_MS,
  )
    .filter((atMs) => presses.every((event) => Math.abs(event.atMs - atMs) > 1.5 * HITCH_MS))
    .map((atMs) => ({ atMs, durationMs: HITCH_MS }));
}
