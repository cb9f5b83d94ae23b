export type { Draw, MachineState } from './machine-state.ts';
export { type PowerSaver, savePower } from './save-power.ts';
export { type MachineWatch, watchMachine } from './watch-machine.ts';
