import { type Display, type Hitch, steadyDisplay } from '../game/display.ts';
import type { InputScript } from '../game/input.ts';
import type { Digest } from './instruments/digest/digest.ts';
import type { Schedule } from './instruments/interruptions/schedule.ts';
import type { Change } from './instruments/state/change.ts';
import { BASE_HZ, FASTEST_HZ, SCREENING_HZ, SLOWEST_HZ } from './rates.ts';
import type { WarmUpTrial } from './speed/warm-up.ts';

// The runs that can be asked for.

const HITCH_MS = 100;
const HITCH_INTERVAL_MS = 700;
/** What a frame at 30 Hz can add to the wait of an input. */
const LATE_MS = 33;
/** Each is a share of the rate, and which of every four inputs come late. */
const NEARBY: [share: number, late: number[]][] = [
  [59 / 60, [0, 1, 1, 0]],
  [61 / 60, [1, 0, 0, 1]],
];
/** Frames of 3 and 17 ms in turn. A clock of whole milliseconds still tells them apart. */
const UNEVEN = { ...steadyDisplay(100), unevenness: 0.7 };

/** What each kind of run is called, after its rate. */
const RUN_LABELS = {
  steady: '',
  repeat: ' again',
  'slow-repeat': ' again, slowly',
  nearby: ' with the input a little off',
  hitches: ' with hitches',
  'warmed-up': ' after a warm-up',
  uneven: ' with uneven frames',
  'no-input': ' with no input',
  trial: ' with suspected lines changed',
  chance: ' with rare branches forced',
  interrupted: ' with a stall, a hidden tab and a pause',
};
export type RunKind = keyof typeof RUN_LABELS;

/** One run of a game, whichever way that game has to be run. */
export interface RunSpec {
  kind: RunKind;
  display: Display;
  /** Gives the input to play, where that is not the check's own. */
  alterInput?: (input: InputScript) => InputScript;
  /** What is done to the game's steps, in memory. */
  changes?: Change[] | undefined;
  /** What is read at the end. Reading what was drawn takes a while in a busy game. */
  reads: ('drawn' | 'state' | 'digest' | 'loops')[];
  /** The run goes by this in place of the check's own length. */
  schedule?: Schedule;
  /** Gives other values to the places that draw a random value in every frame. */
  perFrameSalt?: number;
  /** Real time to waste on each frame. */
  realDelayMs?: number;
  /** Ends the run early once it has shown what was wanted. */
  isEnough?: ((digest: Digest[]) => boolean) | undefined;
}

/** Scaling by time changes nothing at 60 Hz, so that run serves for the scaled game too. */
export function steadyRun(hz: number, scalings: Change[] = []): RunSpec {
  const changes = hz === BASE_HZ ? [] : scalings;
  const reads: RunSpec['reads'] = ['drawn'];
  if (changes.length === 0 || hz === FASTEST_HZ) reads.push('state');
  if (changes.length === 0 && [BASE_HZ, SCREENING_HZ].includes(hz)) reads.push('digest');
  if (changes.length === 0 && hz === BASE_HZ) reads.push('loops');
  return { kind: 'steady', display: steadyDisplay(hz), changes, reads };
}

/** With `realDelayMs`, whatever runs on a real clock gets much further than it did the first time. */
export function repeatRun(realDelayMs: number): RunSpec {
  const kind = realDelayMs > 0 ? 'slow-repeat' : 'repeat';
  return { kind, display: steadyDisplay(BASE_HZ), reads: ['drawn', 'digest'], realDelayMs };
}

export function hitchRun(input: InputScript, seconds: number): RunSpec {
  const display = { ...steadyDisplay(BASE_HZ), hitches: hitchesFor(input, seconds) };
  return { kind: 'hitches', display, reads: ['drawn'] };
}

export function warmedUpRun({ hz, leadInHz, leadInMs }: WarmUpTrial, changes: Change[]): RunSpec {
  const display = { ...steadyDisplay(hz), leadInHz, leadInMs };
  return { kind: 'warmed-up', display, changes, reads: ['drawn'] };
}

/**
 * Runs that ought to be the same game as this one: a hair slower or faster, with late input, and
 * with other luck wherever another rate would bring that.
 */
export function nearbyRuns({ display, changes }: RunSpec, extraLateMs: number = 0): RunSpec[] {
  return NEARBY.map(([share, late], index) => ({
    kind: 'nearby',
    display: { ...display, hz: Math.round(display.hz * share * 10) / 10 },
    alterInput: (input) => delayed(input, late, index === 0 ? extraLateMs : 0),
    changes,
    perFrameSalt: index + 1,
    reads: ['drawn'],
  }));
}

/** Those near 60 Hz, after one at 60 Hz that gets the input as the slowest rate would. */
export function floorRuns(changes?: Change[], extraLateMs: number = 0): RunSpec[] {
  const steady = { ...steadyRun(BASE_HZ), changes };
  const coarse: RunSpec = {
    ...steady,
    kind: 'nearby',
    alterInput: inSlowFrames,
    perFrameSalt: NEARBY.length + 1,
    reads: ['drawn'],
  };
  return [coarse, ...nearbyRuns(steady, extraLateMs)];
}

export function unevenRun(): RunSpec {
  return { kind: 'uneven', display: UNEVEN, reads: ['state'] };
}

/** Without `isEnough` it runs to the end, and keeps what was drawn. */
export function trialRun(hz: number, changes: Change[], isEnough?: RunSpec['isEnough']): RunSpec {
  const reads: RunSpec['reads'] = isEnough ? ['digest'] : ['drawn', 'digest'];
  return { kind: 'trial', display: steadyDisplay(hz), changes, reads, isEnough };
}

export function pulseRun(changes: Change[]): RunSpec {
  return { kind: 'trial', display: steadyDisplay(BASE_HZ), changes, reads: ['digest'] };
}

/** Its random values depend only on the place and the time, so a forced branch shifts no others. */
export function chanceRun(changes: Change[]): RunSpec {
  return { kind: 'chance', display: steadyDisplay(BASE_HZ), changes, reads: ['digest'] };
}

/** The input waits out the stall, and ends when the page is hidden. */
export function interruptedRun(schedule: Schedule): RunSpec {
  const { stall, hidden } = schedule;
  const alterInput = (input: InputScript): InputScript => ({
    ...input,
    events: input.events
      .map((event) =>
        event.atMs < stall.atMs
          ? event
          : { ...event, atMs: event.atMs + stall.durationMs + LATE_MS },
      )
      .filter(({ atMs }) => atMs < hidden.atMs),
  });
  const display = { ...steadyDisplay(BASE_HZ), hitches: [stall], hidden };
  return { kind: 'interrupted', display, alterInput, schedule, reads: ['drawn', 'loops'] };
}

/** Such as "144 Hz with hitches". */
export function describeRun({ kind, display, changes = [] }: RunSpec): string {
  const scaled =
    changes.length > 0 && !['trial', 'chance'].includes(kind) ? ' with faulty lines scaled' : '';
  return `${display.hz} Hz${RUN_LABELS[kind]}${scaled}`;
}

/** Events that come close together are delayed alike, so that no press is lost or turned round. */
function delayed(input: InputScript, late: number[], extraMs: number): InputScript {
  let turn = 0;
  const events = input.events.map((event, index) => {
    if (event.atMs - (input.events[index - 1]?.atMs ?? event.atMs) >= 2 * LATE_MS) turn++;
    return { ...event, atMs: event.atMs + extraMs + LATE_MS * (late[turn % late.length] ?? 0) };
  });
  return { ...input, events };
}

/** A frame acts on its input for all of its time, so that input counts from the frame's start. */
function inSlowFrames(input: InputScript): InputScript {
  const frameMs = 1000 / SLOWEST_HZ;
  const startOf = (atMs: number): number =>
    Math.max(0, (Math.ceil(atMs / frameMs - 1e-6) - 1) * frameMs + 1);
  return {
    ...input,
    events: input.events.map((event) => ({ ...event, atMs: startOf(event.atMs) })),
  };
}

/** No hitch comes near an input, where it could swallow a whole key press. */
function hitchesFor(input: InputScript, seconds: number): Hitch[] {
  const presses = input.events.filter(({ type }) => type !== 'pointermove');
  return Array.from(
    { length: Math.floor((seconds * 1000) / HITCH_INTERVAL_MS) },
    (_, index) => (index + 1) * HITCH_INTERVAL_MS,
  )
    .filter((atMs) => presses.every((event) => Math.abs(event.atMs - atMs) > 1.5 * HITCH_MS))
    .map((atMs) => ({ atMs, durationMs: HITCH_MS }));
}
