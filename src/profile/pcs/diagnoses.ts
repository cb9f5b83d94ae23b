import { brief, count } from '../../common/sizes.ts';
import { frameStatistics, mean, median, sum } from '../../common/statistics.ts';
import type { Diagnosis } from '../../lab/diagnoses/run-figures.ts';
import type { Pc } from '../../lab/machine.ts';
import type { GameSpeed } from '../../measure/speed/game-speed.ts';
import { isOffSpeed, SPEED_TOLERANCE } from '../../measure/speed/tolerance.ts';
import type { TimedFrame } from './frames.ts';

/** A thread that works for this share of its time is what limits the frame rate. */
const BUSY_SHARE = 0.9;
/** A frame that costs this many times the usual one is running steps that it owes. */
const CATCH_UP = 1.7;
/** Under 5 FPS, nobody can play. */
const FROZEN_MS = 200;
/** A spiral is seen in so many frames at the end of a run, over which their cost grows this much. */
const LATEST_FRAMES = 4;
const GROWTH = 1.3;
/** A frame is a stall if it is this long, and this many times the usual one. */
const STALL = { leastMs: 50, times: 2.5 };
/** With fewer odd frames than this share, the unevenness is a stall and not a pattern. */
const PATTERN_SHARE = 0.1;
const SMOOTH_FPS = 60;

/** What a diagnosis may go by. There is at least one frame. */
export interface PcFacts {
  pc: Pick<Pc, 'refreshHz' | 'sync' | 'frameTimesMs' | 'events'>;
  frames: TimedFrame[];
  speed: GameSpeed | undefined;
  /** What a frame usually costs this computer at 60 Hz. */
  usualMs: number;
}

interface PcFigures extends PcFacts {
  fps: number;
  medianMs: number;
  isBusy: boolean;
}

/** What is wrong with a game on one PC, the worst first. */
export function diagnose(facts: PcFacts): Diagnosis[] {
  const timesMs = facts.frames.map(({ timeMs }) => timeMs);
  const { fps, medianMs } = frameStatistics(timesMs);
  const isBusy = median(facts.frames.map(({ workMs, timeMs }) => workMs / timeMs)) > BUSY_SHARE;
  const figures = { ...facts, fps, medianMs, isBusy };
  const death = spiral(figures);
  if (death) return [death];
  return [wrongSpeed, lowFrameRate, unevenCap, stalls].flatMap((rule) => rule(figures) ?? []);
}

/** Each frame owes more steps than the last, with no end to it. */
export function runsAway(frames: TimedFrame[], usualMs: number): boolean {
  const latest = frames.slice(-LATEST_FRAMES);
  const grows = latest.every(({ costMs }, at) => costMs > (latest[at - 1]?.costMs ?? 0));
  const firstMs = latest[0]?.costMs ?? 0;
  const { costMs = 0, timeMs = 0 } = latest.at(-1) ?? {};
  const owesMore =
    costMs > GROWTH * firstMs && latest.filter((one) => one.costMs > CATCH_UP * usualMs).length > 1;
  return grows && owesMore && timeMs > FROZEN_MS;
}

function spiral(figures: PcFigures): Diagnosis | undefined {
  const { frames, speed, usualMs } = figures;
  const latest = frames.slice(-LATEST_FRAMES);
  const isUnbounded = runsAway(frames, usualMs);
  const isFrozen =
    median(latest.map(({ timeMs }) => timeMs)) >= FROZEN_MS &&
    (speed?.speed ?? 0) < 1 - SPEED_TOLERANCE &&
    catchesUp(latest, figures);
  if (!isUnbounded && !isFrozen) return undefined;
  return {
    id: 'spiral-of-death',
    title: 'Spiral of death',
    detail: `A step of the game takes longer than the time that it covers, so catching up only puts it further behind. By the end a frame took ${count(Math.round(latest.at(-1)?.timeMs ?? 0))} ms.${isUnbounded ? ' Its speed is estimated from what those frames cost.' : ''}`,
    fix: 'Limit the steps in one frame, so that the game slows down instead of freezing. Then make a step cheaper, or take fewer in a second.',
  };
}

function catchesUp(frames: TimedFrame[], { usualMs, isBusy }: PcFigures): boolean {
  return isBusy && median(frames.map(({ costMs }) => costMs)) > CATCH_UP * usualMs;
}

function wrongSpeed(figures: PcFigures): Diagnosis | undefined {
  const { speed, part } = figures.speed ?? { speed: 1 };
  const { fps, frames } = figures;
  if (!isOffSpeed(speed)) return undefined;
  const runs = `At ${brief(fps)} FPS ${part ? `the ${part.name}` : 'the game'} runs at ${brief(speed, 2)}× its speed${part ? ', while other things keep theirs' : ''}`;
  const name =
    speed < 1 ? { id: 'slow-motion', title: 'Slow motion' } : { id: 'too-fast', title: 'Too fast' };
  if (speed < 1 && catchesUp(frames, figures)) {
    return {
      ...name,
      detail: `${runs}: its steps cost too much to catch up in, so it drops time.`,
      fix: 'Make a step cheaper, or take fewer in a second.',
    };
  }
  if (
    Math.abs((speed * SMOOTH_FPS) / fps - 1) < 2 * SPEED_TOLERANCE ||
    (speed > 1 && fps > SMOOTH_FPS)
  ) {
    return {
      ...name,
      detail: `${runs}: it goes by frames, and not by time.`,
      fix: 'Move by the time that has passed. A check names the lines, and looplab fix writes the patch.',
    };
  }
  if (speed > 1) {
    return {
      ...name,
      detail: `${runs}: its long steps carry it further than short ones do.`,
      fix: 'Take several short steps of a fixed length in a long frame.',
    };
  }
  return {
    ...name,
    detail: `${runs}: it loses time in long frames, as a clamped step or a timer does.`,
    fix: 'Run as many steps as the time that has passed calls for, or make frames cheaper.',
  };
}

function lowFrameRate({ pc, frames, fps, isBusy }: PcFigures): Diagnosis | undefined {
  const smoothFps = Math.min(SMOOTH_FPS, pc.refreshHz);
  if (!isBusy || fps > (1 - SPEED_TOLERANCE) * smoothFps) return undefined;
  return {
    id: 'low-frame-rate',
    title: 'Low frame rate',
    detail: `A frame takes ${brief(mean(frames.map(({ workMs }) => workMs)))} ms of the processor, and ${brief(smoothFps)} FPS leaves ${brief(1000 / smoothFps)}.`,
    fix: 'Start with the costliest functions.',
  };
}

/** The game has time to spare, and still its pictures stay for different numbers of refreshes. */
function unevenCap({ pc, frames, medianMs, isBusy }: PcFigures): Diagnosis | undefined {
  const isOnGrid =
    pc.sync === 'vsync' && !pc.frameTimesMs && pc.events.every(({ type }) => type !== 'monitor');
  const refreshMs = 1000 / pc.refreshHz;
  const isOdd = ({ timeMs }: TimedFrame): boolean => Math.abs(timeMs - medianMs) > refreshMs / 2;
  const fitting = frames.filter(({ workMs, stallMs, timeMs }) => workMs + stallMs < timeMs - 1);
  const isPattern = fitting.filter(isOdd).length > PATTERN_SHARE * frames.length;
  // Of many refreshes to a picture, one more or less cannot be seen.
  const isVisible = refreshMs > medianMs / 5;
  if (!isOnGrid || isBusy || !isPattern || !isVisible) return undefined;
  const unstalled = frames.filter(({ timeMs }) => !isStall(timeMs, medianMs));
  const fps = 1000 / mean(unstalled.map(({ timeMs }) => timeMs));
  const refreshes = pc.refreshHz / fps;
  return {
    id: 'uneven-cap',
    title: 'Uneven cap',
    detail: `${brief(fps, 0)} FPS does not divide ${brief(pc.refreshHz, 2)} Hz, so some pictures stay on the screen longer than others.`,
    fix: `Draw on every refresh, or cap at a rate that divides the screen's, such as ${brief(pc.refreshHz / Math.ceil(refreshes))} FPS. capFrames does so with capMode: 'even'.`,
  };
}

function isStall(timeMs: number, medianMs: number): boolean {
  return timeMs > Math.max(STALL.leastMs, STALL.times * medianMs);
}

function stalls({ frames, medianMs }: PcFigures): Diagnosis | undefined {
  const long = frames.filter(({ timeMs }) => isStall(timeMs, medianMs));
  const [worst] = long.toSorted((a, b) => b.timeMs - a.timeMs);
  if (!worst) return undefined;
  const isOwn = sum(long.map(({ workMs }) => workMs)) > sum(long.map(({ timeMs }) => timeMs)) / 2;
  const howMany = long.length === 1 ? 'One frame' : `${count(long.length)} frames`;
  return {
    id: 'stalls',
    title: 'Stalls',
    detail: `${howMany} took far longer than the usual ${brief(medianMs)} ms, up to ${brief(worst.timeMs, 0)} ms at ${brief(worst.startMs / 1000)} s. The time went to ${isOwn ? "the game's own work" : 'the PC, and not to the game'}.`,
    fix: isOwn
      ? 'Spread that work over several frames, do it while loading, or move it to a worker.'
      : 'A game cannot prevent these. Clamp its step, so that nothing jumps far after one.',
  };
}
