import { type Command, InvalidArgumentError, Option } from 'commander';
import { InputError } from '../../common/input-error.ts';
import type { Experiment, GameCosts } from '../../lab/experiment.ts';
import { LOOP_IDS, type LoopId, TUNING_RANGES, type Tuning } from '../../lab/loops.ts';
import { MACHINE_RANGES } from '../../lab/machine.ts';
import { DEFAULT_INPUT_RATE, DEFAULT_SECONDS, DEFAULT_SEED, RUN_RANGES } from '../../lab/setup.ts';
import { BLENDS, CAP_MODES, PACER_NAMES, REMAINDERS, SMOOTHINGS } from '../../loop/index.ts';
import { DEFAULT_SCENE, findScene, SCENES } from '../../scenes/index.ts';
import { type ArgumentRange, numberIn } from '../arguments.ts';

type Flag = [
  flags: string,
  help: string,
  takes: ArgumentRange | readonly string[],
  whole?: 'whole',
];

type RunFlags = Partial<Pick<Experiment, 'scene' | 'bodies' | keyof typeof RUN_RANGES>>;

/** What `simulate` and `compare` both take. */
export interface LabOptions extends RunFlags, Tuning, GameCosts {}

const RUN_FLAGS: Record<keyof RunFlags, Flag> = {
  scene: ['--scene <name>', `default ${DEFAULT_SCENE.id}`, SCENES.map((scene) => scene.id)],
  bodies: ['--bodies <n>', 'how many balls the pit holds', [1, 1e6], 'whole'],
  seconds: [
    '--seconds <n>',
    `how long to run (default: ${DEFAULT_SECONDS}, or a capture's length)`,
    RUN_RANGES.seconds,
  ],
  ticks: ['--ticks <n>', 'stop after exactly this many ticks', RUN_RANGES.ticks, 'whole'],
  seed: [
    '--seed <n>',
    `for the scene and the machine (default: ${DEFAULT_SEED})`,
    RUN_RANGES.seed,
    'whole',
  ],
  inputRate: [
    '--input-rate <n>',
    `key presses a second (default: ${DEFAULT_INPUT_RATE})`,
    RUN_RANGES.inputRate,
  ],
};

const COST_FLAGS: Record<Exclude<keyof GameCosts, 'measuredOn'>, Flag> = {
  updateMs: [
    '--update-ms <ms>',
    "one update of your game, in place of the machine's",
    MACHINE_RANGES.updateMs,
  ],
  renderMs: ['--render-ms <ms>', 'one render of your game', MACHINE_RANGES.renderMs],
};

const TUNING_FLAGS: Record<keyof Tuning, Flag> = {
  tickRate: ['--tick-rate <n>', 'updates a second', TUNING_RANGES.tickRate],
  maxFps: ['--max-fps <n>', 'cap the frame rate', TUNING_RANGES.maxFps],
  capMode: ['--cap-mode <mode>', 'how to meet the cap', CAP_MODES],
  pacer: ['--pacer <name>', 'what starts a frame', PACER_NAMES],
  smoothing: ['--smoothing <kind>', 'of frame times', SMOOTHINGS],
  blend: ['--blend <kind>', 'drawing between ticks', BLENDS],
  remainder: ['--remainder <use>', 'of a part step', REMAINDERS],
  maxDeltaMs: ['--max-delta-ms <ms>', 'the clamp on one frame', TUNING_RANGES.maxDeltaMs],
  maxWorkMs: ['--max-work-ms <ms>', 'stop catching up after this long', TUNING_RANGES.maxWorkMs],
  maxTicksPerFrame: [
    '--max-ticks-per-frame <n>',
    'or after this many ticks',
    TUNING_RANGES.maxTicksPerFrame,
  ],
  timeScale: ['--time-scale <n>', 'game seconds in a real second', TUNING_RANGES.timeScale],
  maxSpinMs: ['--max-spin-ms <ms>', 'for the precise pacer', TUNING_RANGES.maxSpinMs],
  restMs: ['--rest-ms <ms>', 'for the uncapped pacer', TUNING_RANGES.restMs],
};

export function addLabOptions(command: Command): void {
  const add = (group: string, flags: Record<string, Flag>): void => {
    command.optionsGroup(group);
    for (const flag of Object.values(flags)) command.addOption(toOption(flag));
  };
  add('The run:', RUN_FLAGS);
  add('The loop:', TUNING_FLAGS);
  add('Your game:', COST_FLAGS);
  command.option('--measured-on <machine>', 'scale those costs to each machine, from this one');
}

/** The experiment with whatever the command line says in place of its own. */
export function withOptions(experiment: Experiment, options: LabOptions): Experiment {
  const given = (names: object): object =>
    Object.fromEntries(Object.entries(options).filter(([name]) => name in names));
  const tuning: Tuning = given(TUNING_FLAGS);
  const changed: Experiment = {
    ...experiment,
    ...given(RUN_FLAGS),
    costs: { ...experiment.costs, ...given({ ...COST_FLAGS, measuredOn: true }) },
    options: { ...experiment.options, ...tuning },
    lanes: experiment.lanes.map((lane) => ({ ...lane, options: overridden(lane.options, tuning) })),
  };
  if (options.seconds !== undefined && options.ticks !== undefined) {
    throw new InputError('Give --seconds or --ticks, and not both.');
  }
  if (options.bodies !== undefined && !findScene(changed.scene).bodies) {
    throw new InputError(`The scene "${changed.scene}" has no use for --bodies.`);
  }
  return changed;
}

export function parseLoop(text: string): LoopId {
  const id = LOOP_IDS.find((candidate) => candidate === text);
  if (id) return id;
  throw new InvalidArgumentError(
    `There is no model "${text}". Choose from ${LOOP_IDS.join(', ')}.`,
  );
}

function overridden(own: Tuning, given: Tuning): Tuning {
  return Object.fromEntries(Object.entries(own).filter(([name]) => !(name in given)));
}

function toOption([flags, help, takes, whole]: Flag): Option {
  const option = new Option(flags, help);
  return isRange(takes) ? option.argParser(numberIn(takes, whole)) : option.choices(takes);
}

function isRange(takes: Flag[2]): takes is ArgumentRange {
  return typeof takes[0] === 'number';
}
