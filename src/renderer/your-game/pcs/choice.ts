import { computed } from '@preact/signals';
import { findMachine, MACHINES } from '../../../lab/machines/index.ts';
import { chosenOwnPcs } from '../setup/own-pcs.ts';
import { choices, choose, editProject, project, saved } from '../setup/state.ts';

const PRESET_IDS = MACHINES.map(({ id }) => id);

/** Presets by their ids, and files by their paths. With none at all, it is every preset. */
export const chosenMachines = computed(() => {
  const { machines = PRESET_IDS } = project.value;
  return machines.length + chosenOwnPcs.value.length > 0 ? machines : PRESET_IDS;
});

/** The files that the project names, or did when it was saved, so that one can be ticked again. */
export const machineFiles = computed(() => {
  const names = [saved.value?.project, project.value].flatMap((one) => one?.machines ?? []);
  return [...new Set(names)].filter((name) => !findMachine(name));
});

export function chooseMachine(name: string, isChosen: boolean): void {
  const machines = [...PRESET_IDS, ...machineFiles.value].filter((other) =>
    other === name ? isChosen : chosenMachines.value.includes(other),
  );
  editProject({ machines });
}

export function chooseOwnPc(id: string, isChosen: boolean): void {
  const others = choices.value.ownPcIds.filter((other) => other !== id);
  choose({ ownPcIds: isChosen ? [...others, id] : others });
}
