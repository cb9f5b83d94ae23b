import { assertReplayable, type Capture, type FrameStream } from '../captures/index.ts';
import { InputError } from '../common/input-error.ts';
import { count } from '../common/sizes.ts';
import { mean } from '../common/statistics.ts';
import { MAX_NAME_LENGTH, machineSchema, NO_WORKLOAD, type Pc } from './machine.ts';

/** No game presents faster for long, and a file that says so is probably in seconds. */
const MAX_RECORDED_FPS = 10_000;

/** One stream of a capture, as a machine. Throws if it cannot be replayed. */
export function pcFromCapture(id: string, capture: Capture, stream: FrameStream): Pc {
  assertReplayable(capture);
  const fileName = baseName(capture.fileName);
  const name = stream.process ? `${stream.process} in ${fileName}` : fileName;
  return recordedPc(id, name.slice(0, MAX_NAME_LENGTH), stream.frameTimesMs);
}

/** The frame times already hold every cost and stall, so the machine adds none of its own. */
export function recordedPc(id: string, name: string, frameTimesMs: Float64Array): Pc {
  const fps = 1000 / mean(frameTimesMs);
  if (fps > MAX_RECORDED_FPS) {
    throw new InputError(
      `${name} averages ${Math.round(fps)} FPS, and at most ${MAX_RECORDED_FPS} can be replayed. Frame times must be in milliseconds.`,
    );
  }
  const summary = `${count(frameTimesMs.length)} recorded frames, at ${fps.toFixed(1)} FPS on average.`;
  const costless = machineSchema.parse({ name: 'Recording', ...NO_WORKLOAD });
  return { ...costless, id, name, summary, refreshHz: fps, frameTimesMs };
}

export function baseName(path: string): string {
  return path.split(/[\\/]/).at(-1) || path;
}
