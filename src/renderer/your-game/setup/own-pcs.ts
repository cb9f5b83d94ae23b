import { computed } from '@preact/signals';
import { isSame } from '../../../common/is-same.ts';
import type { Project } from '../../../game/project/schema.ts';
import type { Machine, Pc } from '../../../lab/machine.ts';
import { findTwin } from '../../../lab/own-machines.ts';
import { fromSaved, pcsSection } from '../../compare/settings.ts';
import { stored } from '../../platform/settings.ts';
import { choices, project, saved } from './state.ts';

// The user's PCs are edited on the Compare screen, so a project takes its copies as it is saved.

const madeOnCompare = computed(() => fromSaved(stored(pcsSection).value));

/** Those of the Compare screen, and those that only the project's file has. */
export const ownPcs = computed(() => {
  const isChosen = ({ id }: Pc): boolean => choices.value.ownPcIds.includes(id);
  const isSuperseded = (pc: Pc): boolean =>
    madeOnCompare.value.some((own) => own.id === pc.id || (own.name === pc.name && isChosen(own)));
  const inFile = (saved.value?.project.ownMachines ?? []).map(asPc);
  return [...madeOnCompare.value, ...inFile.filter((pc) => !isSuperseded(pc))];
});
export const chosenOwnPcs = computed(() =>
  ownPcs.value.filter(({ id }) => choices.value.ownPcIds.includes(id)),
);

/** The project as its file would hold it. */
export const wholeProject = computed((): Project => {
  const order = (saved.value?.project.ownMachines ?? []).map(({ name }) => name);
  const ownMachines = chosenOwnPcs.value
    .map(({ id: _id, ...machine }) => machine)
    .sort((a, b) => order.indexOf(a.name) - order.indexOf(b.name));
  return { ...project.value, ...(ownMachines.length > 0 && { ownMachines }) };
});
export const hasUnsavedChanges = computed(() => {
  const { ownMachines, ...rest } = saved.value?.project ?? {};
  return !isSame(wholeProject.value, { ...rest, ...(ownMachines?.length && { ownMachines }) });
});

/** A project's PC is the user's own if they have the very same. */
export function asPc(machine: Machine): Pc {
  return findTwin(machine, madeOnCompare.value) ?? { ...machine, id: `project-${machine.name}` };
}
