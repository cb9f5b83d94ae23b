import { brief } from '../../common/sizes.ts';
import { DEFAULT_SETTINGS } from '../../loop/index.ts';
import { type Diagnosis, keepsTime, type RunFigures, USE_SEMI_FIXED } from './run-figures.ts';

/** A tick rate is suggested that leaves this share of the time for updates. */
const UPDATE_SHARE = 0.6;
/** Updates that take more of the time than this leave too little to catch up in. */
const OVERLOAD_SHARE = 0.7;
/** Under this, a bounded catch-up has failed to keep the game playable. */
const FROZEN_FPS = 5;

/** Says why game time and real time parted. At most one cause is given. */
export function wrongSpeed(run: RunFigures): Diagnosis | undefined {
  const { loop, constantSteps, oneTickEachFrame, fps } = run;
  const offPace = !keepsTime(run);
  if (loop.model === 'event') return offPace ? waitsForInput(run) : undefined;
  if (constantSteps && oneTickEachFrame && loop.model !== 'semi-fixed') {
    return offPace ? followsMachine(run) : undefined;
  }
  if (constantSteps && overloaded(run) && (offPace || fps < FROZEN_FPS)) {
    return spiral(run);
  }
  return offPace && run.pace < 1 ? dropsTime(run) : undefined;
}

function waitsForInput({ fps, gameSpeed }: RunFigures): Diagnosis {
  return {
    id: 'waits-for-input',
    title: 'Moves only on input',
    detail: `It drew ${brief(fps)} frames a second, one for each key press, so the scene ran at ${brief(gameSpeed, 2)}×.`,
    fix: 'That suits an editor or a board game. For motion, call requestFrame() until it ends, or use semi-fixed.',
    remedy: USE_SEMI_FIXED,
  };
}

function followsMachine(run: RunFigures): Diagnosis {
  const { fps, gameSpeed } = run;
  const tickRate = overloaded(run) ? affordableRate(run) : undefined;
  const slower = tickRate ? `, with a tickRate of ${tickRate}` : '';
  return {
    id: 'speed-follows-machine',
    title: 'Speed follows the machine',
    detail: `Each frame moves the game one constant step, so at ${brief(fps)} FPS it runs at ${brief(gameSpeed, 2)}×.`,
    fix: `Use semi-fixed, which runs as many steps as real time calls for${slower}.`,
    remedy: tickRate ? { ...USE_SEMI_FIXED, options: { tickRate } } : USE_SEMI_FIXED,
  };
}

function spiral(run: RunFigures): Diagnosis {
  const { updateMs, tickPeriodMs, fps, gameSpeed } = run;
  const frozen = fps < FROZEN_FPS;
  const cause = `A tick takes ${brief(updateMs)} ms and is due every ${brief(tickPeriodMs)} ms, which leaves no time to catch up in.`;
  const effect = `${brief(fps)} FPS and ${brief(gameSpeed, 2)}× speed`;
  const tickRate = affordableRate(run);
  const cure = `Lower tickRate to ${tickRate}, or make updates cheaper.`;
  return frozen
    ? {
        id: 'spiral-of-death',
        title: 'Spiral of death',
        detail: `${cause} Each frame owes more than the last, down to ${effect}.`,
        fix: `${cure} Bound the catch-up too, with maxWorkMs: ${DEFAULT_SETTINGS.maxWorkMs}.`,
        remedy: { options: { tickRate, maxWorkMs: DEFAULT_SETTINGS.maxWorkMs } },
      }
    : {
        id: 'too-slow-to-tick',
        title: 'Too slow for the tick rate',
        detail: `${cause} It drops time rather than enter the spiral of death, and holds ${effect}.`,
        fix: cure,
        remedy: { options: { tickRate } },
      };
}

function dropsTime({ droppedMs, maxMs, settings }: RunFigures): Diagnosis {
  const clamped = (maxMs ?? Infinity) > settings.maxDeltaMs;
  const lost = `${brief(droppedMs / 1000, 2)} s of game time was dropped`;
  return {
    id: 'drops-time',
    title: 'Drops time',
    detail: clamped
      ? `${lost}, in stalls longer than the clamp of ${brief(settings.maxDeltaMs)} ms.`
      : `${lost}, because catching up took more than one frame is allowed.`,
    fix: clamped
      ? 'After a pause that is what you want. If the game must keep up with the clock, raise maxDeltaMs.'
      : 'Raise maxWorkMs or maxTicksPerFrame, or lower tickRate.',
  };
}

function overloaded({ updateMs, tickPeriodMs }: RunFigures): boolean {
  return updateMs > OVERLOAD_SHARE * tickPeriodMs;
}

/** A round figure, where there is one. */
function affordableRate({ updateMs, settings }: RunFigures): number {
  const rate = (1000 * UPDATE_SHARE) / updateMs / settings.timeScale;
  return Math.floor(rate / 5) * 5 || Math.max(1, Math.floor(rate));
}
