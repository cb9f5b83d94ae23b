import { computed } from '@preact/signals';
import { describeInput, type InputScript } from '../../../game/input.ts';
import type { Project, ScenarioFields } from '../../../game/project/schema.ts';
import { edit } from '../../undo/history.ts';
import { revised } from '../../undo/revisions.ts';
import { choices, choose, editProject, editUndoably, project } from './state.ts';

/** Stands for the one way of playing that a project with no scenarios has. */
const FIRST: ScenarioFields = { name: 'scenario 1' };
const NO_ACTIONS = { press: undefined, click: undefined, act: undefined };
const NO_RECORDING = { input: undefined, recorded: undefined };

export const scenarios = computed(() =>
  project.value.scenarios?.length ? project.value.scenarios : [FIRST],
);
/** An undo may have taken the chosen one away. */
export const scenarioIndex = computed(() =>
  Math.min(choices.value.scenarioIndex, scenarios.value.length - 1),
);
export const scenario = computed(() => scenarios.value[scenarioIndex.value] ?? FIRST);

export function typedActions({ press = [], click = [], act = [] }: ScenarioFields): string[] {
  return [...press, ...click, ...act].map((action) => action.replace(/\s/g, ''));
}

export function hasRecording({ input, recorded }: ScenarioFields): boolean {
  return input !== undefined || recorded !== undefined;
}

export function hasInput(fields: ScenarioFields): boolean {
  return hasRecording(fields) || typedActions(fields).length > 0;
}

export function chooseScenario(name: string): void {
  const index = scenarios.value.findIndex((one) => one.name === name);
  if (index >= 0) choose({ scenarioIndex: index });
}

export function editScenario(
  change: Partial<ScenarioFields>,
  name: string = scenario.value.name,
): void {
  editProject(changed(name, change), `Changed the scenario “${name}”.`);
}

export function addScenario(fields: Partial<ScenarioFields> = {}): void {
  const others = scenarios.value;
  let number = others.length + 1;
  while (others.some(({ name }) => name === `scenario ${number}`)) number++;
  edit('Added a scenario.', () => {
    editProject({ scenarios: [...others, { name: `scenario ${number}`, ...fields }] });
    choose({ scenarioIndex: others.length });
  });
}

export function removeScenario(): void {
  const gone = scenario.value;
  editUndoably(`Removed the scenario “${gone.name}”.`, {
    scenarios: scenarios.value.filter((one) => one !== gone),
  });
}

export function setTypedActions(actions: string[]): void {
  editScenario({ ...NO_ACTIONS, act: actions.length > 0 ? actions : undefined });
}

/** Gives a scenario its recording, or a new scenario if that one has gone while the user played. */
export function setRecording(recorded: InputScript, name: string = scenario.value.name): void {
  const owner = scenarios.value.find((one) => one.name === name);
  const change = changed(name, { ...NO_RECORDING, recorded });
  if (!owner) addScenario({ recorded });
  else if (hasRecording(owner)) editUndoably(`Replaced the recording of “${name}”.`, change);
  else editProject(change, `Gave “${name}” a recording.`);
}

export function setStorage(storage: ScenarioFields['storage']): void {
  const { name, storage: before } = scenario.value;
  if (before) editUndoably(`Removed the storage of “${name}”.`, changed(name, { storage }));
  else editScenario({ storage });
}

export function forgetRecording(): void {
  const { name } = scenario.value;
  editUndoably(`Removed the recording of “${name}”.`, changed(name, NO_RECORDING));
}

/** Makes `script` the only input of the chosen scenario, as actions that can be edited. */
export function adoptAsTyped(script: InputScript): void {
  const { name } = scenario.value;
  const typed = { ...NO_ACTIONS, ...NO_RECORDING, act: describeInput(script) };
  editUndoably(`“${name}” now plays the input that was found.`, changed(name, typed));
}

function changed(name: string, change: Partial<ScenarioFields>): Partial<Project> {
  return {
    scenarios: scenarios.value.map((one) => (one.name === name ? revised(one, change) : one)),
  };
}
