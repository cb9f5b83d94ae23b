import { median } from '../../../common/statistics.ts';
import type { ForeignClock } from '../../../game/diagnostics.ts';
import type { Track } from '../../../measure/instruments/drawn/track.ts';
import { nameOf } from '../../../measure/names.ts';
import { RATES_HZ } from '../../../measure/rates.ts';
import { startOf } from '../../../measure/speed/compare.ts';
import {
  comparer,
  countThings,
  type DrawnRun,
  subjectsOf,
  unrepeated,
} from '../../../measure/speed/subjects.ts';
import {
  type Assessment,
  agrees,
  isEvidence,
  isFault,
  weigh,
} from '../../../measure/speed/weigh.ts';
import { ANOTHER_WAY } from '../../../measure/thresholds.ts';
import type { Judgement } from '../../result.ts';
import { describeFinding, plural } from '../../wording.ts';
import {
  type ComparedRuns,
  deviationOf,
  groupFaults,
  speedsOf,
  toFinding,
  toThousandths,
} from './findings.ts';

const CLOCK_NAMES: Record<ForeignClock, string> = {
  audio: 'the audio clock',
  media: 'the clock of an audio or video element',
  worker: 'a worker',
  socket: 'messages from a server',
};

/** `rates` has a run for each rate but 60 Hz. */
export interface SpeedRuns extends ComparedRuns {
  /** 60 Hz once more. */
  control: DrawnRun;
  hitches: DrawnRun | undefined;
  foreignClocks: ForeignClock[];
  /** Whether a thing is in the same places at every rate, but for the error of a step. */
  keepsPath(track: Track): boolean;
}

/** What the drawing alone says of a game. */
export interface Drawing extends Judgement {
  /** The things behind each of the findings. */
  faults: Assessment[][];
  /** The kinds of thing that were compared across rates. */
  compared: string[];
  /** Some of them were moved by the game's code, and not by the browser's own animations. */
  isScripted: boolean;
}

export const NO_DRAWING: Drawing = {
  verdict: 'inconclusive',
  summary: 'Nothing moved.',
  rates: RATES_HZ.map((hz) => ({ hz, speed: null })),
  hitchSpeed: null,
  followed: 0,
  kept: 0,
  unrepeatable: 0,
  findings: [],
  partsAt: null,
  faults: [],
  compared: [],
  isScripted: false,
};

export function onForeignClock(clocks: ForeignClock[]): string {
  const names = clocks.map((clock) => CLOCK_NAMES[clock]).join(' or ');
  return `The game seems to take its time from ${names}, which cannot be replaced.`;
}

/** Turns the runs of one game into a verdict. */
export function judge(runs: SpeedRuns): Drawing {
  const { base, control, hitches, rates, foreignClocks, keepsPath } = runs;
  const subjects = subjectsOf(base);
  const unsteady = new Set(unrepeated(base, control, subjects));
  const onlyInControl = unrepeated(control, base, subjectsOf(control));
  const comparers = rates.map((run) => comparer(base, run));
  const assessments = weigh(
    subjects.filter((subject) => !unsteady.has(subject)),
    (subject) => comparers.flatMap((compare) => compare(subject) ?? []),
  )
    .filter(({ comparisons }) => comparisons.length > 0)
    .map(
      (one): Assessment =>
        mayBeStepError(one) && keepsPath(one.track) ? { ...one, pattern: 'near' } : one,
    );

  const faults = assessments.filter(isFault);
  const faulty = new Set(faults.map(({ track }) => track));
  const followed = countThings(assessments);
  const counts = {
    followed,
    kept: Math.min(
      followed,
      countThings(assessments.filter((one) => agrees(one) && !faulty.has(one.track))),
    ),
    unrepeatable: Math.max(countThings([...unsteady]), countThings(onlyInControl)),
    compared: [...new Set(assessments.map(({ track }) => track.kind))],
    isScripted: assessments.some(
      (one) => !one.track.isDeclared && (isEvidence(one) || isFault(one)),
    ),
  };
  const compareHitches = hitches && comparer(base, hitches);
  const hitchSpeedOf = (group: Assessment[]): number | null => {
    const even = group.flatMap((one) => compareHitches?.(one) ?? []).filter((one) => one.isEven);
    const speeds = even.map((one) => one.distance);
    return speeds.length > 0 ? toThousandths(median(speeds)) : null;
  };

  const groups = groupFaults(faults);
  const findings = groups.flatMap((group) => toFinding(group, runs));
  if (groups[0] && findings[0]) {
    const wrong = findings.reduce((total, { count }) => total + count, 0);
    const summary = `${describeFinding(findings[0])} Of ${plural(Math.max(followed, wrong), 'moving thing')} followed, ${wrong} ${wrong === 1 ? 'depends' : 'depend'} on the refresh rate.`;
    return {
      verdict: 'dependent',
      summary,
      rates: findings[0].rates,
      hitchSpeed: hitchSpeedOf(groups[0]),
      ...counts,
      followed: Math.max(followed, wrong),
      findings,
      partsAt: { hz: findings[0].hz, atMs: Math.round(firstMoveOf(groups.flat())) },
      faults: groups,
    };
  }

  const reason = whyInconclusive(assessments, counts.unrepeatable, foreignClocks);
  if (reason) return { ...NO_DRAWING, summary: reason, ...counts };
  const summary = `Followed ${plural(followed, 'moving thing')} from 30 to 240 Hz, and ${keptSpeed(counts.kept, followed)}.`;
  return {
    verdict: 'independent',
    summary,
    rates: speedsOf(leastSame(assessments)),
    hitchSpeed: hitchSpeedOf(assessments.filter(isEvidence)),
    ...counts,
    findings,
    partsAt: null,
    faults: [],
  };
}

/** What speeds up or slows down, such as a camera that eases, goes a little otherwise in longer steps. */
function mayBeStepError(one: Assessment): boolean {
  const { pattern, channel, measure, comparisons, motion, track } = one;
  if (channel !== 'position' || agrees(one) || pattern === 'proportional') return false;
  return pattern === 'diverged'
    ? motion.reach >= ANOTHER_WAY.grains * track.grain
    : measure !== 'pace' || !comparisons.every(({ isSteady }) => isSteady);
}

function firstMoveOf(faults: Assessment[]): number {
  return faults.reduce((firstMs, { motion }) => Math.min(firstMs, startOf(motion)), Infinity);
}

/** Why a game in which no fault was found may still not be called independent. */
function whyInconclusive(
  all: Assessment[],
  unrepeatable: number,
  clocks: ForeignClock[],
): string | undefined {
  if (unrepeatable > 0 && clocks.length > 0) return onForeignClock(clocks);
  if (unrepeatable > countThings(all)) {
    return 'Two runs at 60 Hz disagreed, so the game depends on something that cannot be replayed.';
  }
  const advice = 'Name a value with a probe, or script some input.';
  const irregular = all.find(({ pattern }) => pattern === 'irregular');
  if (irregular) {
    return `The ${nameOf(irregular.track)} seems faster at higher rates, but too irregularly to be sure. ${advice}`;
  }
  return all.some(isEvidence)
    ? undefined
    : `Things moved, but none long and regularly enough to compare. ${advice}`;
}

/** The evidence that differs most, leaving out plain step-size error where there is better. */
function leastSame(assessments: Assessment[]): Assessment[] {
  const preferring = (all: Assessment[], test: (one: Assessment) => boolean): Assessment[] =>
    all.some(test) ? all.filter(test) : all;
  const same = preferring(assessments.filter(isEvidence), ({ pattern }) => pattern === 'same');
  return preferring(same, ({ comparisons }) => comparisons.length === RATES_HZ.length - 1)
    .map((one) => ({ one, deviation: deviationOf([one]) }))
    .sort((a, b) => b.deviation - a.deviation)
    .slice(0, 1)
    .map(({ one }) => one);
}

function keptSpeed(agreeing: number, followed: number): string {
  if (followed === 1) return 'it kept its speed';
  if (agreeing === followed) return 'all kept their speed';
  return `${agreeing} kept ${agreeing === 1 ? 'its' : 'their'} speed`;
}
