import { mean, sum } from '../../../common/statistics.ts';
import { USUAL_HZ } from '../../../game/display.ts';
import { frameRateWarning } from '../../../profile/frame-rate-warning.ts';

/** What was seen of a scene that ran for a while with no cap. */
export interface SceneTimings {
  frames: { rawDeltaMs: number; updateMs: number; renderMs: number }[];
  /** Each update, on whichever thread ran it. */
  updatesMs: number[];
  /** The rate that its pacer aimed for; `Infinity` if none. */
  targetFps: number;
}

export interface SceneCost {
  updateMs: number;
  renderMs: number;
  /** Set if the scene ran much more slowly than these costs explain. */
  warning?: string | undefined;
}

export function sceneCost(timings: SceneTimings, refreshHz: number | undefined): SceneCost {
  const { frames, updatesMs, targetFps } = timings;
  if (frames.length === 0 || updatesMs.length === 0) {
    throw new Error('the scene did not run. Try a higher tick rate or time scale on Live.');
  }
  const warning = frameRateWarning({
    fps: (1000 * frames.length) / sum(frames.map(({ rawDeltaMs }) => rawDeltaMs)),
    // A worker's updates hold no frame up, and are not among these.
    workMs: mean(frames.map(({ updateMs, renderMs }) => updateMs + renderMs)),
    mostFps: Math.min(targetFps, refreshHz ?? USUAL_HZ),
  });
  return {
    updateMs: mean(updatesMs),
    renderMs: mean(frames.map(({ renderMs }) => renderMs)),
    warning,
  };
}
