import { brief, count } from '../common/sizes.ts';
import { sum } from '../common/statistics.ts';
import {
  type Experiment,
  type GameCosts,
  hasOwnCosts,
  machineOf,
  withCosts,
} from './experiment.ts';
import type { Pc } from './machine.ts';
import { LIMITS } from './setup.ts';
import type { Result } from './simulate.ts';

/** A run's length is a sum of frame times, and so off by a rounding error. */
const SLACK_S = 0.001;

const NO_WORKER =
  'holds no times for a worker, so the ticks of async never stall on it. On that PC they might.';

/** Whatever a reader of these results would wrongly take for granted. Whole sentences. */
export function notesOn(experiment: Experiment, results: readonly Result[]): string[] {
  const { machines, costs } = experiment;
  return machines.flatMap(({ id, name, frameTimesMs }) => {
    const rows = results.filter(({ machine }) => machine === id);
    const runsS = rows.map(({ seconds }) => seconds);
    if (!frameTimesMs || runsS.length === 0) return [];
    const lengthS = sum(frameTimesMs) / 1000;
    const lasts = `${name} lasts ${secondsText(lengthS)}`;
    const cut = `${lasts}, and only its first ${secondsText(Math.min(...runsS))} are in the figures.`;
    return [
      Math.min(...runsS) < lengthS - SLACK_S ? `${cut} ${whyCut(experiment)}` : [],
      Math.max(...runsS) > lengthS + SLACK_S ? `${lasts}, so it is played more than once.` : [],
      hasOwnCosts(costs) ? `${name} keeps its recorded frame times, whatever your game costs.` : [],
      rows.some(hasUnrecordedWorker) ? `${name} ${NO_WORKER}` : [],
    ].flat();
  });
}

export function isRecorded({ updateMs }: Result): boolean {
  return updateMs === null;
}

/** Its game speed and its faults then rest on a worker that nothing ever holds up. */
export function hasUnrecordedWorker(result: Result): boolean {
  return result.model === 'async' && isRecorded(result);
}

/** True if the user's costs hide how fast each machine is. */
export function hasUnscaledCosts(costs: GameCosts): boolean {
  return hasOwnCosts(costs) && costs.measuredOn === undefined;
}

/** A machine's own summary tells of its own costs, and is untrue under the user's. */
export function summaryOf(experiment: Pick<Experiment, 'costs' | 'machines'>, pc: Pc): string {
  const { costs } = experiment;
  if (pc.frameTimesMs || !hasOwnCosts(costs)) return pc.summary;
  const { updateMs, renderMs, refreshHz } = withCosts(experiment, pc);
  const source =
    costs.measuredOn === undefined
      ? 'Your costs are taken as they are, however fast this PC is.'
      : `Your costs are scaled from ${machineOf(experiment, costs.measuredOn).name}.`;
  return `An update takes ${brief(updateMs, 2)} ms and a render ${brief(renderMs, 2)} ms, at ${brief(refreshHz, 2)} Hz. ${source}`;
}

function whyCut({ seconds, ticks }: Experiment): string {
  return (seconds ?? ticks) === undefined ? LIMITS : 'With no length set, all of it plays.';
}

function secondsText(seconds: number): string {
  return `${count(Number(seconds.toFixed(2)))} s`;
}
