import { type Capture, describeSkipped, type FrameStream } from '../../captures/index.ts';
import { count } from '../../common/sizes.ts';
import {
  type FrameStatistics,
  mean,
  meanOfKnown,
  ONE_PERCENT_LOW_DEFINITION,
} from '../../common/statistics.ts';
import { printable, printTable } from '../output.ts';

/** A whole-desktop capture has streams of a frame or two that nobody wants to scroll past. */
const STREAMS_LISTED = 20;

export function toJson(capture: Capture, stream: FrameStream, statistics: FrameStatistics): object {
  return {
    format: capture.format,
    process: stream.process,
    stream: stream.id,
    replayable: !capture.notReplayable,
    ...capture.notReplayable,
    ...Object.fromEntries(Object.entries(statistics).map(([key, value]) => [key, rounded(value)])),
    meanCpuBusyMs: meanWorkMs(stream.cpuBusyMs),
    meanGpuBusyMs: meanWorkMs(stream.gpuBusyMs),
    warnings: stream.warnings,
    skipped: capture.skipped,
    streams: capture.streams.map(({ id, label, process, compositor, frameTimesMs }) => {
      return { id, label, process, compositor, frames: frameTimesMs.length };
    }),
  };
}

export function printStatistics(
  capture: Capture,
  stream: FrameStream,
  figures: FrameStatistics,
): void {
  const ms = (value: number | null): string =>
    value === null ? 'unavailable: not recorded' : `${value.toFixed(2)} ms`;
  const sampled = capture.notReplayable !== null;
  console.log(printable(`${capture.formatName}: ${stream.label}`));
  printTable(
    ['Figure', sampled ? 'Measured in samples' : 'Measured'],
    [
      [sampled ? 'Samples' : 'Frames', count(figures.frames)],
      // Samples do not add up to the time that passed.
      ...(sampled ? [] : [['Length', `${(figures.durationMs / 1000).toFixed(2)} s`]]),
      ['Average', `${figures.fps.toFixed(1)} FPS`],
      ['1% low', `${figures.onePercentLowFps.toFixed(1)} FPS`],
      ['Mean frame time', ms(figures.meanMs)],
      ['Median', ms(figures.medianMs)],
      ['95th percentile', ms(figures.p95Ms)],
      ['99th percentile', ms(figures.p99Ms)],
      ['Longest', ms(figures.maxMs)],
      ['Mean CPU busy', ms(meanWorkMs(stream.cpuBusyMs))],
      ['Mean GPU busy', ms(meanWorkMs(stream.gpuBusyMs))],
      ['Replayable', sampled ? 'no' : 'yes'],
    ],
  );
  console.log(`The 1% low is ${ONE_PERCENT_LOW_DEFINITION}.`);
}

export function printStreams(streams: FrameStream[], chosen: FrameStream): void {
  console.log(`\nThe file has ${streams.length} streams. Choose one with --stream or --process.`);
  printTable(
    ['Stream', 'Program', 'Frames', 'FPS'],
    streams
      .slice(0, STREAMS_LISTED)
      .map(({ id, label, compositor, frameTimesMs }) => [
        id === chosen.id ? `${id} (shown)` : `${id}`,
        compositor ? `${label}, compositor` : label,
        count(frameTimesMs.length),
        (1000 / mean(frameTimesMs)).toFixed(1),
      ]),
    2,
  );
  if (streams.length > STREAMS_LISTED) console.log('--json lists the rest.');
}

export function notesOn({ notReplayable, skipped }: Capture, { warnings }: FrameStream): string[] {
  return [
    ...(notReplayable
      ? [`Cannot be replayed. ${notReplayable.reason} ${notReplayable.remedy}`]
      : []),
    ...warnings.map((warning) => `Warning: ${warning}`),
    ...skipped.map(describeSkipped),
  ];
}

function meanWorkMs(workMs: Float64Array | null): number | null {
  return workMs && rounded(meanOfKnown(workMs));
}

/** To the nanosecond, which is finer than any capture and hides floating-point noise. */
export function rounded(value: number): number {
  return Number(value.toFixed(6));
}
