import { type Command, InvalidArgumentError } from 'commander';
import {
  type Capture,
  chooseStream,
  MAX_CAPTURE_BYTES,
  readCapture,
} from '../../captures/index.ts';
import { type FrameStatistics, frameStatistics } from '../../common/statistics.ts';
import { type CaptureOptions, unitOption } from '../capture/options.ts';
import { notesOn, printStatistics, printStreams, rounded, toJson } from '../capture/print.ts';
import { EXIT } from '../exit.ts';
import { printable, printJson } from '../output.ts';
import { readUserFileChunks, sizeOfUserFile } from '../read-file.ts';

interface Options extends CaptureOptions {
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

const EXAMPLES = `
Reads Chrome performance traces (.json and .json.gz); PresentMon, OCAT,
FrameView, CapFrameX, MangoHud, FRAPS and Afterburner files; LoopLab's own
recordings; and a plain column of frame times.

Examples:
  looplab capture Trace.json.gz --process localhost:5173
  looplab capture presentmon.csv
  looplab capture presentmon.csv --process game.exe --json
  looplab capture capframex.json --stream 2
  looplab capture nightly.csv --min-fps 58 --max-p99 20

Exit status: 0 fine, 1 a budget failed, 2 an error, 3 the budgets held but the
log is sampled, so it may have missed the frames that would break them.`;

export function register(program: Command): void {
  program
    .command('capture')
    .description('show the statistics of a frame-time capture, and check them against budgets')
    .argument('<file>', 'the capture')
    .option('--process <name>', "the program to show, or part of a page's address")
    .option('--stream <number>', 'the swap chain, run or page to show, as listed', positiveNumber)
    .addOption(unitOption())
    .option('--json', 'print JSON instead of tables')
    .option('--min-fps <fps>', 'fail if the average FPS is lower', positiveNumber)
    .option('--min-low <fps>', 'fail if the 1% low is lower', positiveNumber)
    .option('--max-p99 <ms>', 'fail if the 99th percentile frame time is longer', positiveNumber)
    .option('--max-frame <ms>', 'fail if any frame is longer', positiveNumber)
    .addHelpText('after', EXAMPLES)
    .action(run);
}

function run(file: string, options: Options): void {
  const chunks = readUserFileChunks(file, MAX_CAPTURE_BYTES);
  const capture = readCapture(file, chunks, sizeOfUserFile(file), options.unit);
  const stream = chooseStream(capture, options);
  const statistics = frameStatistics(stream.frameTimesMs);
  const budgets = checkBudgets(statistics, options);

  if (options.json) printJson({ ...toJson(capture, stream, statistics), budgets });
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

function positiveNumber(text: string): number {
  const value = Number(text);
  if (value > 0 && Number.isFinite(value)) return value;
  throw new InvalidArgumentError('It must be a number above zero.');
}
