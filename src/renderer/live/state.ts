import { computed, signal } from '@preact/signals';
import type { Pc } from '../../lab/machine.ts';
import { MACHINES } from '../../lab/machines/index.ts';
import { type ModelName, PRESETS, type PresetId } from '../../loop/index.ts';
import { findScene } from '../../scenes/index.ts';
import { fromSaved, pcsSection } from '../compare/settings.ts';
import { stored } from '../platform/settings.ts';
import { edit, editWithNotice, undoable } from '../undo/history.ts';
import { revised } from '../undo/revisions.ts';
import type { AddedLoadSettings } from './added-load.ts';
import { GUIDES } from './guides.ts';
import { type LiveSettings, liveSection, matchingPreset, presetSettings } from './settings.ts';

/** The PC goes by its id, so that editing or deleting it on Compare holds here too. */
type LoadChoice = Omit<AddedLoadSettings, 'machine'> & { pcId: string };

const NO_LOAD: LoadChoice = { updateMs: 0, renderMs: 0, hitchMs: 0, pcId: '' };

export const live = undoable(stored(liveSection, { isPerTab: true }));

/** Changes when the scene must start again. Every other setting changes the run that is going. */
export const runKey = computed(
  () => `${live.value.scene} ${live.value.bodies} ${live.value.model}`,
);

const savedPcs = stored(pcsSection);
/** The presets, and then the user's own. */
export const pcs = computed((): Pc[] => [...MACHINES, ...fromSaved(savedPcs.value)]);

/** Not stored: the app should never open slowed down by something that its user has forgotten. */
export const load = undoable(signal(NO_LOAD));
export const pc = computed(() => pcs.value.find(({ id }) => id === load.value.pcId));
export const addedLoad = computed(
  (): AddedLoadSettings => ({ ...load.value, machine: pc.value ?? null }),
);

export const paused = signal(false);

export function changeLive(change: Partial<LiveSettings>): void {
  edit('Changed the settings of Live.', () => {
    live.value = revised(live.peek(), change);
  });
}

export function chooseScene(scene: string): void {
  edit(`Chose the scene ${findScene(scene).name}.`, () => changeLive({ scene }));
}

/** A pacer that the user chose stays. Otherwise the model brings its own, and says so. */
export function chooseModel(model: ModelName): void {
  const before = live.peek();
  const { pacer } = GUIDES[model];
  if (before.pacer === pacer || before.pacer !== GUIDES[before.model].pacer) {
    edit(`Chose ${model}.`, () => changeLive({ model }));
  } else {
    const text = `Chose ${model}, with its usual pacer, ${pacer}.`;
    editWithNotice(text, () => changeLive({ model, pacer }));
  }
}

/** Only options of the user's own are worth a notice: another preset is one choice away. */
export function choosePreset(id: PresetId): void {
  const text = `${PRESETS[id].name} replaced your model, its options and the pacer.`;
  (matchingPreset(live.peek()) ? edit : editWithNotice)(text, () => changeLive(presetSettings(id)));
}

export function changeLoad(change: Partial<LoadChoice>): void {
  edit('Changed the load.', () => {
    load.value = revised(load.peek(), change);
  });
}

export function clearLoad(): void {
  editWithNotice('Cleared the load.', () => changeLoad(NO_LOAD));
}

/** The props that tie a field to one of the settings. */
export function bind<Name extends keyof LiveSettings>(
  name: Name,
): { value: LiveSettings[Name]; onChange(value: LiveSettings[Name]): void } {
  return { value: live.value[name], onChange: (value) => changeLive({ [name]: value }) };
}
