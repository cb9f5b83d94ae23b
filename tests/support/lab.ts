// What the lab's tests share.
import { machineOf } from '../../src/lab/experiment.ts';
import { type LoopId, planLoop, type Tuning } from '../../src/lab/loops.ts';
import { type Machine, machineSchema, type Pc } from '../../src/lab/machine.ts';
import { DEFAULT_INPUT_RATE, DEFAULT_SEED, type RunSetup } from '../../src/lab/setup.ts';
import { type Result, simulate } from '../../src/lab/simulate.ts';

/** A preset's id, or how a machine differs from a quiet 60 Hz PC. */
type MachineGiven = string | Partial<Machine> | Pc;
type More = Partial<RunSetup> & { options?: Tuning };

export function testSetup(loop: LoopId, machine: MachineGiven, more: More = {}): RunSetup {
  const { options = {}, ...rest } = more;
  const pc =
    typeof machine === 'string'
      ? machineOf({ machines: [] }, machine)
      : { id: 'test', ...machineSchema.parse({ name: 'Test' }), ...machine };
  const usual = { scene: 'range', seed: DEFAULT_SEED, inputRate: DEFAULT_INPUT_RATE };
  return { loop: planLoop(loop, options), pc, ...usual, ...rest };
}

export async function testRun(loop: LoopId, machine: MachineGiven, more?: More): Promise<Result> {
  return (await simulate(testSetup(loop, machine, more))).result;
}
