import { brief } from '../common/sizes.ts';

/** The browser's own work and a few stalls explain a smaller gap. */
const WELL_UNDER = 0.75;

/** What was measured of something that draws, in real time on this computer. */
export interface MeasuredFrames {
  fps: number;
  /** The processor time that each frame takes on the page's thread. */
  workMs: number;
  /** The rate that it would reach with no work: the screen's, or a cap. */
  mostFps: number;
}

/** Says so when the real frame rate is well under what processor time explains. */
export function frameRateWarning({ fps, workMs, mostFps }: MeasuredFrames): string | undefined {
  const explainedFps = Math.min(mostFps, 1000 / workMs);
  if (!(fps < WELL_UNDER * explainedFps)) return undefined;
  return `This computer really drew ${brief(fps)} FPS, where ${brief(workMs)} ms of processor time a frame would allow ${brief(explainedFps)}. Something else holds it back, most likely the GPU or another program, so a real PC may be slower than its figures here.`;
}
