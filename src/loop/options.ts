import type { Frame } from './frame.ts';
import type { Callbacks } from './game.ts';
import type { Host } from './host.ts';
import { MODEL_NAMES, type ModelName } from './models/index.ts';
import {
  CAP_MODES,
  HIDDEN_POLICIES,
  type LoopSettings,
  PACER_NAMES,
  REMAINDERS,
  type SettingsChange,
  SMOOTHINGS,
} from './settings.ts';

export interface LoopOptions<Input = unknown, State = unknown>
  extends Callbacks<Input, State>,
    SettingsChange {
  /** How real time becomes updates. The default is `semi-fixed`. */
  model?: ModelName | undefined;
  /** The clock and scheduler. The default is made from `globalThis`. */
  host?: Host | undefined;
  /** Called after each frame, with its timings. The object is reused, so copy what you keep. */
  onFrame?(frame: Readonly<Frame>): void;
  /** Gets the error that stopped the loop. Without it, the error is thrown. */
  onError?(error: unknown): void;
}

/** What an option must be, in words and as a test. */
type Rule = readonly [expected: string, accepts: (value: unknown) => boolean];

function oneOf(choices: readonly unknown[]): Rule {
  return [`one of ${choices.join(', ')}`, (value) => choices.includes(value)];
}

function number(expected: string, accepts: (value: number) => boolean): Rule {
  return [expected, (value) => typeof value === 'number' && accepts(value)];
}

const LIMIT = number('a number above 0', (value) => value > 0);
const AMOUNT = number('a finite number, 0 or more', (value) => value >= 0 && value < Infinity);

const SETTING_RULES: Record<keyof LoopSettings, Rule> = {
  tickRate: number('a finite number above 0', (value) => value > 0 && value < Infinity),
  maxFps: LIMIT,
  capMode: oneOf(CAP_MODES),
  pacer: oneOf(PACER_NAMES),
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
};

const FUNCTION: Rule = ['a function', (value) => typeof value === 'function'];

function having(method: string): Rule {
  return [`an object with ${method}()`, (value) => typeof Object(value)[method] === 'function'];
}

const OPTION_RULES: Record<keyof LoopOptions, Rule> = {
  ...SETTING_RULES,
  model: oneOf(MODEL_NAMES),
  host: having('now'),
  worker: having('postMessage'),
  input: FUNCTION,
  update: FUNCTION,
  receive: FUNCTION,
  render: FUNCTION,
  onFrame: FUNCTION,
  onError: FUNCTION,
};

export function checkSettings(change: SettingsChange): void {
  check(change, SETTING_RULES);
}

export function checkOptions(options: LoopOptions): void {
  check(options ?? {}, OPTION_RULES);
  if (options?.worker) {
    if (options.model !== 'async') throw new TypeError('looplab: worker needs model "async"');
  } else if (!options?.update) {
    throw new TypeError('looplab: update must be a function');
  }
}

/** Throws, naming the option, unless every option has a rule and meets it. */
function check(options: object, rules: Record<string, Rule>): void {
  for (const [name, value] of Object.entries(options)) {
    const rule = Object.hasOwn(rules, name) && rules[name];
    if (!rule) throw new TypeError(`looplab: unknown option "${name}"`);
    if (value !== undefined && !rule[1](value)) {
      const given = typeof value === 'string' ? `"${value}"` : String(value);
      throw new TypeError(`looplab: ${name} must be ${rule[0]}, not ${given}`);
    }
  }
}
