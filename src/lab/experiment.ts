import { InputError } from '../common/input-error.ts';
import { MODEL_NAMES } from '../loop/index.ts';
import { DEFAULT_SCENE } from '../scenes/index.ts';
import { type LoopId, planLoop, type Tuning } from './loops.ts';
import { MACHINE_RANGES, type Pc } from './machine.ts';
import { MACHINES } from './machines/index.ts';
import { DEFAULT_INPUT_RATE, DEFAULT_SEED, type RunSetup } from './setup.ts';

/** A loop on a machine, which is named by its `id`. */
export interface Lane {
  loop: LoopId;
  machine: string;
  /** These win over the experiment's. */
  options: Tuning;
}

/** What the user's own game costs, in place of what the machines say. */
export interface GameCosts {
  updateMs?: number | undefined;
  renderMs?: number | undefined;
  /** The machine on which it costs that. Others are scaled from it; without it, all cost the same. */
  measuredOn?: string | undefined;
}

export interface Experiment extends Omit<RunSetup, 'loop' | 'pc'> {
  costs: GameCosts;
  options: Tuning;
  lanes: Lane[];
  /** The user's own machines and recordings. The presets are always there. */
  machines: Pc[];
}

/** The three loops that people choose between, on the two machines that show why it matters. */
export const FIRST_EXPERIMENT: Experiment = {
  scene: DEFAULT_SCENE.id,
  seed: DEFAULT_SEED,
  inputRate: DEFAULT_INPUT_RATE,
  costs: {},
  options: {},
  lanes: ['low-end', 'high-end'].flatMap((machine) =>
    (['fixed', 'variable', 'semi-fixed'] as const).map((loop) => ({ loop, machine, options: {} })),
  ),
  machines: [],
};

/** A user's machine takes the place of a preset with its id, which may be newer than their file. */
export function allMachines({ machines }: Pick<Experiment, 'machines'>): Pc[] {
  const presets = MACHINES.filter((preset) => !machines.some(({ id }) => id === preset.id));
  return [...presets, ...machines];
}

export function machineOf(experiment: Pick<Experiment, 'machines'>, id: string): Pc {
  const machines = allMachines(experiment);
  const machine = machines.find((candidate) => candidate.id === id);
  if (machine) return machine;
  const known = machines.map((candidate) => candidate.id).join(', ');
  throw new InputError(`There is no machine called "${id}". Choose from ${known}.`);
}

export function setupOf(experiment: Experiment, lane: Lane): RunSetup {
  const { scene, bodies, seed, inputRate, seconds, ticks } = experiment;
  const loop = planLoop(lane.loop, experiment.options, lane.options);
  const pc = withCosts(experiment, machineOf(experiment, lane.machine));
  return { loop, pc, scene, bodies, seed, inputRate, seconds, ticks };
}

/** A lane for each loop on each machine, a machine at a time. */
export function crossLanes(
  machines: readonly string[],
  loops: readonly LoopId[] = MODEL_NAMES,
): Lane[] {
  return machines.flatMap((machine) => loops.map((loop) => ({ loop, machine, options: {} })));
}

/** Whether the user has put their game's costs in place of the machines' own. */
export function hasOwnCosts({ updateMs, renderMs }: GameCosts): boolean {
  return updateMs !== undefined || renderMs !== undefined;
}

export function withCosts(experiment: Pick<Experiment, 'costs' | 'machines'>, pc: Pc): Pc {
  if (pc.frameTimesMs) return pc;
  const { costs } = experiment;
  const base = costs.measuredOn === undefined ? pc : machineOf(experiment, costs.measuredOn);
  const costMs = (name: 'updateMs' | 'renderMs'): number => {
    const ownMs = costs[name];
    if (ownMs === undefined) return pc[name];
    const scale = base[name] > 0 ? pc[name] / base[name] : 1;
    return Math.min(ownMs * scale, MACHINE_RANGES[name][1]);
  };
  return { ...pc, updateMs: costMs('updateMs'), renderMs: costMs('renderMs') };
}
