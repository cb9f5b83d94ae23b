import type { Frame } from './frame.ts';
import type { Callbacks } from './game.ts';
import type { Host } from './host.ts';
import { MODEL_NAMES, type ModelName } from './models/index.ts';
import { PACERS } from './pacers/index.ts';
import { refuse } from './refuse.ts';
import {
  CAP_MODES,
  DEFAULT_SETTINGS,
  HIDDEN_POLICIES,
  REMAINDERS,
  type SettingsChange,
  SMOOTHINGS,
} from './settings.ts';
import type { WorkerLink } from './worker/link-worker.ts';

export interface LoopOptions<Input = unknown> extends Callbacks<Input>, SettingsChange {
  /** How real time becomes updates. The default is `semi-fixed`. */
  model?: ModelName | undefined;
  /** For `async`, in place of `update`: a worker that calls `serveLoop`, through `linkWorker`. */
  worker?: WorkerLink | undefined;
  /** The clock and scheduler. The default is made from `globalThis`. */
  host?: Host | undefined;
  /** Called after each frame, with its timings. The object is reused, so copy what you keep. */
  onFrame?(frame: Readonly<Frame>): void;
  /** Gets the error that stopped the loop. Without it, the error is thrown. */
  onError?(error: unknown): void;
}

/** What an option must be, in words and as a test. */
type OptionRule = readonly [expected: string, accepts: (value: never) => boolean];

const oneOf = (choices: readonly unknown[]): OptionRule => [
  `one of ${choices.join(', ')}`,
  (value) => choices.includes(value),
];
const FUNCTION: OptionRule = ['a function', (value) => typeof value === 'function'];
const LIMIT: OptionRule = ['a number above 0', (value) => typeof value === 'number' && value > 0];
const AMOUNT: OptionRule = [
  'a finite number from 0',
  (value) => Number.isFinite(value) && value >= 0,
];

const RULES: Record<keyof LoopOptions, OptionRule> = {
  tickRate: ['a finite number above 0', (value) => Number.isFinite(value) && value > 0],
  maxFps: LIMIT,
  capMode: oneOf(CAP_MODES),
  pacer: oneOf(Object.keys(PACERS)),
  smoothing: oneOf(SMOOTHINGS),
  maxDeltaMs: LIMIT,
  maxWorkMs: LIMIT,
  maxTicksPerFrame: LIMIT,
  remainder: oneOf(REMAINDERS),
  timeScale: AMOUNT,
  paused: oneOf([true, false]),
  whenHidden: oneOf(HIDDEN_POLICIES),
  maxSpinMs: AMOUNT,
  restMs: AMOUNT,
  model: oneOf(MODEL_NAMES),
  worker: ['from linkWorker', FUNCTION[1]],
  host: ['a host', (value: Host | null) => !!value?.now],
  input: FUNCTION,
  update: FUNCTION,
  render: FUNCTION,
  onFrame: FUNCTION,
  onError: FUNCTION,
};

export function checkOptions(options: LoopOptions = {}): void {
  checkSettings(options, RULES);
  if (options.worker && options.model !== 'async') refuse('worker needs model "async"');
  if (!options.worker && !options.update) refuse('update must be a function');
}

/** Throws, naming the option, unless each is among the `known` ones and meets its rule. */
export function checkSettings(options: object, known: object = DEFAULT_SETTINGS): void {
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(known, name)) refuse(`unknown option "${name}"`);
    const [expected, accepts] = RULES[name as keyof LoopOptions];
    if (value !== undefined && !accepts(value as never)) {
      refuse(`${name} must be ${expected}, not the ${typeof value} ${value}`);
    }
  }
}
