import { type Command, InvalidArgumentError } from 'commander';
import {
  type Capture,
  chooseStream,
  describeSkipped,
  type FrameStream,
  MAX_CAPTURE_BYTES,
  readCapture,
  type StreamChoice,
} from '../../captures/index.ts';
import {
  type FrameStatistics,
  frameStatistics,
  mean,
  meanOfKnown,
  ONE_PERCENT_LOW_DEFINITION,
} from '../../statistics.ts';
import { EXIT } from '../exit.ts';
import { printable, printJson, printTable } from '../output.ts';
import { readUserFileChunks } from '../read-file.ts';

interface Options extends StreamChoice {
  json?: boolean;
  minFps?: number;
  minLow?: number;
  maxP99?: number;
  maxFrame?: number;
}

interface BudgetResult {
  option: string;
  limit: number;
  value: number;
  passed: boolean;
}

/** A whole-desktop capture has streams of a frame or two that nobody wants to scroll past. */
const STREAMS_LISTED = 20;

const EXAMPLES = `
Reads PresentMon, OCAT, FrameView, CapFrameX, MangoHud, FRAPS and Afterburner
files, LoopLab's own recordings, and a plain column of milliseconds.

Examples:
  looplab capture presentmon.csv
  looplab capture presentmon.csv --process game.exe --json
  looplab capture capframex.json --stream 2
  looplab capture nightly.csv --min-fps 58 --max-p99 20

Exit status: 0 fine, 1 a budget failed, 2 bad input, 3 the budgets held but the
log is sampled, so it may have missed the frames that would break them.`;

export function register(program: Command): void {
  program
    .command('capture')
    .description('show the statistics of a frame-time capture, and check them against budgets')
    .argument('<file>', 'the capture')
    .option('--process <name>', 'the program to show (default: the one with the most frames)')
    .option('--stream <number>', 'the swap chain or run to show, as listed', positiveNumber)
    .option('--json', 'print JSON instead of tables')
    .option('--min-fps <fps>', 'fail if the average FPS is lower', positiveNumber)
    .option('--min-low <fps>', 'fail if the 1% low is lower', positiveNumber)
    .option('--max-p99 <ms>', 'fail if the 99th percentile frame time is longer', positiveNumber)
    .option('--max-frame <ms>', 'fail if any frame is longer', positiveNumber)
    .addHelpText('after', EXAMPLES)
    .action(run);
}

function run(file: string, options: Options): void {
  const capture = readCapture(file, readUserFileChunks(file, MAX_CAPTURE_BYTES));
  const stream = chooseStream(capture, options);
  const statistics = frameStatistics(stream.frameTimesMs);
  const budgets = checkBudgets(statistics, options);

  if (options.json) printJson(toJson(capture, stream, statistics, budgets));
  else {
    printStatistics(capture, stream, statistics);
    if (capture.streams.length > 1) printStreams(capture.streams, stream);
  }
  const printNote = options.json ? console.error : console.log;
  for (const note of notesOn(capture, stream)) printNote(printable(note));
  process.exitCode = reportBudgets(budgets, capture);
}

function checkBudgets(statistics: FrameStatistics, options: Options): BudgetResult[] {
  const budgets = [
    { option: '--min-fps', limit: options.minFps, value: statistics.fps },
    { option: '--min-low', limit: options.minLow, value: statistics.onePercentLowFps },
    { option: '--max-p99', limit: options.maxP99, value: statistics.p99Ms },
    { option: '--max-frame', limit: options.maxFrame, value: statistics.maxMs },
  ];
  return budgets.flatMap(({ option, limit, value: exact }) => {
    if (limit === undefined) return [];
    const value = rounded(exact);
    const passed = option.startsWith('--min') ? value >= limit : value <= limit;
    return { option, limit, value, passed };
  });
}

function reportBudgets(budgets: BudgetResult[], capture: Capture): number {
  for (const { option, limit, value, passed } of budgets) {
    console.error(`Budget ${option} ${limit} ${passed ? 'held' : 'failed'}: measured ${value}.`);
  }
  if (budgets.some(({ passed }) => !passed)) return EXIT.failed;
  if (budgets.length === 0 || !capture.notReplayable) return EXIT.ok;
  console.error('Inconclusive: a sampled log may have missed the frames that break a budget.');
  return EXIT.inconclusive;
}

function toJson(
  capture: Capture,
  stream: FrameStream,
  statistics: FrameStatistics,
  budgets: BudgetResult[],
): object {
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
    budgets,
  };
}

function printStatistics(capture: Capture, stream: FrameStream, figures: FrameStatistics): void {
  const ms = (value: number | null): string =>
    value === null ? 'unavailable: not recorded' : `${value.toFixed(2)} ms`;
  const sampled = capture.notReplayable !== null;
  console.log(printable(`${capture.formatName}: ${stream.label}`));
  printTable(
    ['Figure', sampled ? 'Measured in samples' : 'Measured'],
    [
      [sampled ? 'Samples' : 'Frames', figures.frames.toLocaleString('en')],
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

function printStreams(streams: FrameStream[], chosen: FrameStream): void {
  console.log(`\nThe file has ${streams.length} streams. Choose one with --stream or --process.`);
  printTable(
    ['Stream', 'Program', 'Frames', 'FPS'],
    streams
      .slice(0, STREAMS_LISTED)
      .map(({ id, label, compositor, frameTimesMs }) => [
        id === chosen.id ? `${id} (shown)` : `${id}`,
        compositor ? `${label}, compositor` : label,
        frameTimesMs.length.toLocaleString('en'),
        (1000 / mean(frameTimesMs)).toFixed(1),
      ]),
    2,
  );
  if (streams.length > STREAMS_LISTED) console.log('--json lists the rest.');
}

function notesOn({ notReplayable, skipped }: Capture, { warnings }: FrameStream): string[] {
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
function rounded(value: number): number {
  return Number(value.toFixed(6));
}

function positiveNumber(text: string): number {
  const value = Number(text);
  if (value > 0 && Number.isFinite(value)) return value;
  throw new InvalidArgumentError('It must be a number above zero.');
}
