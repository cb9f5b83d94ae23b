import { sum } from '../../../common/statistics.ts';
import type { Hitch } from '../../../game/display.ts';
import type { Evidence, Recording } from '../../../measure/evidence.ts';
import type { Aftermath, Leap } from '../../../measure/instruments/interruptions/leap.ts';
import { BEFORE_MS } from '../../../measure/instruments/interruptions/leap-watch.ts';
import type { Schedule } from '../../../measure/instruments/interruptions/schedule.ts';
import { isTrack, placeAt, type Trace, tracesOf } from '../../../measure/paths/traces.ts';
import type { Risk } from '../../result.ts';
import { formatLength, nameOfTrace } from '../same-game/describe.ts';
import { ownSourceOf, placeOf } from './place.ts';

// A leap of the game's state is a fault only if it is of something's place: a clock, or the gold of
// an idle game, is meant to take in the time away.

const PLACE_NAME = /^([xyz]|left|top|p[xyz]|pos\w*|\w+[a-z][XYZ]|\w+[._][xyz])$/;
/** The speeds of clocks that count seconds and milliseconds. */
const CLOCK_SPEEDS = [1, 1000];
const SAME_SPEED = 0.08;
/** A thing that goes this many times further over an interruption than in a frame has not walked. */
const LEAP_FRAMES = 25;
const FRAME_MS = 1000 / 60;
/** Catching up for this long, a game seems to have hung. */
const FROZEN_MS = 1000;

const CLAMP = "Clamp the frame's time where you measure it, as in dt = Math.min(dt, 0.1).";
const BOUND =
  "Clamp the frame's time before you add it to the time that is owed, as in owed += Math.min(dt, 0.25).";

/** What a stall or a spell in a hidden tab did to the game, if that was harm. The worse of the two. */
export function timeJumpRisks(evidence: Evidence, run: Recording, schedule: Schedule): Risk[] {
  const [first] = (['hidden', 'stall'] as const).flatMap((name) => {
    const spell = schedule[name];
    const seconds = spell.durationMs / 1000;
    const lead =
      name === 'stall' ? `After a stall of ${seconds} s` : `After ${seconds} s in a hidden tab`;
    const aftermaths = run.interruptions?.map((one) => one[name]) ?? [];
    const harm = hangIn(run, spell) ?? harmIn(evidence, run, spell, aftermaths);
    return harm ? { ...harm, id: 'time-jump' as const, summary: `${lead}, ${harm.summary}.` } : [];
  });
  return first ? [first] : [];
}

type Harm = Omit<Risk, 'id'>;

/** The page stops within a stride of the driver's after it is last heard from. */
function hangIn({ stoppedAtMs }: Recording, { atMs, durationMs }: Hitch): Harm | undefined {
  const isThen = Math.abs((stoppedAtMs ?? Infinity) - atMs - durationMs) < BEFORE_MS;
  return isThen ? { summary: 'the game locks up, and does not come back', fix: BOUND } : undefined;
}

function harmIn(
  evidence: Evidence,
  run: Recording,
  spell: Hitch,
  aftermaths: Aftermath[],
): Harm | undefined {
  const leaps = aftermaths.flatMap((one) => one.leaps);
  const harmOf = (leap: Leap, summary: string): Harm => ({
    summary,
    fix: leap.how === 'catch-up' ? BOUND : CLAMP,
    ...placeOf(ownSourceOf(evidence.code, leap) ?? evidence.code.sites[leap.site]?.source),
  });
  const catchUp = leaps.find(({ how }) => how === 'catch-up');
  if (catchUp && aftermaths.some(({ longestFrameMs }) => longestFrameMs > FROZEN_MS)) {
    return harmOf(catchUp, 'the game locks up while it catches up on all that time');
  }

  const broken = [...tracesOf(evidence, run).byKind.values()]
    .flat()
    .filter((trace) => breaksAt(trace, spell));
  if (broken.length === 0) return undefined;
  const overflow = leaps.find(({ how }) => how === 'not-finite');
  if (overflow) return harmOf(overflow, 'a value of the game turns into NaN or Infinity');
  const moverOf = ({ speed }: Leap): Trace | undefined =>
    CLOCK_SPEEDS.some((clock) => isNear(speed, clock))
      ? undefined
      : broken.find((trace) => speedsBefore(trace, spell).some((one) => isNear(one, speed)));
  // A velocity leaps too, and may happen to change as fast as some thing moves.
  const places = leaps.filter(({ key }) => PLACE_NAME.test(key));
  const leap = places.find(moverOf) ?? places[0] ?? leaps.find(moverOf);
  if (!leap) return undefined;
  const mover = moverOf(leap);
  const thing = mover ? `the ${nameOfTrace(mover)}` : 'a thing';
  const length = mover ? ` ${formatLength(mover, leap.size)}` : '';
  return harmOf(
    leap,
    leap.how === 'step'
      ? `${thing} leaps${length} in one step`
      : `${thing} leaps ahead, as ${Math.round(leap.size / 1000)} s of the game are played at once`,
  );
}

/** Whether a thing that was visible is gone after the spell, or is far from where it was. */
function breaksAt(trace: Trace, spell: Hitch): boolean {
  const { source, fromMs, toMs, grain } = trace;
  const [beforeMs, afterMs] = [spell.atMs - 3 * FRAME_MS, spell.atMs + spell.durationMs];
  if (!isTrack(source) || source.isSampled || source.isDeclared) return false;
  if (fromMs > beforeMs || toMs < beforeMs) return false;
  if (toMs < afterMs + 3 * FRAME_MS) return true;
  const [from, to] = [placeAt(trace, beforeMs), placeAt(trace, afterMs + 3 * FRAME_MS)];
  const usual = (Math.hypot(...speedsBefore(trace, spell)) * FRAME_MS) / 1000;
  const moved = Math.hypot(...to.map((value, axis) => value - (from[axis] ?? 0)));
  return moved > Math.max(LEAP_FRAMES * usual, 4 * grain);
}

/** Along each axis, in a second, whichever way it went. */
function speedsBefore(trace: Trace, { atMs }: Hitch): number[] {
  const frames = Math.round(BEFORE_MS / FRAME_MS) - 2;
  const places = Array.from({ length: frames + 1 }, (_, frame) =>
    placeAt(trace, atMs - (frame + 2) * FRAME_MS),
  );
  return Array.from({ length: trace.axes }, (_, axis) => {
    const along = places.map((place) => place[axis] ?? 0);
    const travel = sum(along.slice(1).map((value, index) => Math.abs(value - (along[index] ?? 0))));
    return (1000 * travel) / (frames * FRAME_MS);
  });
}

function isNear(a: number, b: number): boolean {
  return Math.abs(a / b - 1) < SAME_SPEED;
}
