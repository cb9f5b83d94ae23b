import { batch } from '@preact/signals';
import type { Capture } from '../../captures/index.ts';
import {
  crossLanes,
  type Experiment,
  type GameCosts,
  hasOwnCosts,
  type Lane,
} from '../../lab/experiment.ts';
import type { Tuning } from '../../lab/loops.ts';
import type { Machine, Pc } from '../../lab/machine.ts';
import { lowEnd } from '../../lab/machines/low-end.ts';
import { asOwn, findTwin, freeName, joinOwn } from '../../lab/own-machines.ts';
import { notify } from '../ui/notices.ts';
import { edit, editWithNotice } from '../undo/history.ts';
import { revised } from '../undo/revisions.ts';
import { savedIdOf } from './settings.ts';
import {
  type Conditions,
  chosen,
  lane,
  laneIndex,
  lanes,
  machines,
  ownPcs,
  savedPcs,
  setting,
} from './state.ts';

// Edits start from what was chosen, not from what is shown, so that a lane or a cost goes on naming
// a removed PC, and has it again after an undo.

export function changeSetting(change: Partial<Conditions>): void {
  edit('Changed the experiment.', () => {
    chosen.conditions.value = revised(chosen.conditions.peek(), change);
  });
}

export function changeCosts(change: GameCosts): void {
  changeSetting({ costs: revised(chosen.conditions.peek().costs, change) });
}

/** Changes the options of every loop. */
export function changeOptions(change: Tuning): void {
  changeSetting({ options: revised(chosen.conditions.peek().options, change) });
}

export function changeLane(change: Partial<Lane>): void {
  const [all, index] = [chosen.lanes.peek(), laneIndex.peek()];
  const changed = revised(all[index] as Lane, change);
  if (changed === all[index]) return;
  edit(`Changed lane ${index + 1}.`, () => {
    chosen.lanes.value = all.with(index, changed);
  });
}

/** An option that is given stays with the lane, even while the experiment's is the same. */
export function changeLaneOptions(change: Tuning): void {
  changeLane({ options: revised(lane.peek().options, change) });
}

/** Gives the lane another loop, which starts from its own options. */
export function replaceLoop(change: Pick<Lane, 'loop'> & Partial<Lane>): void {
  const names = Object.keys(lane.peek().options);
  const replace = (): void => {
    changeLane(change);
    changeLaneOptions(Object.fromEntries(names.map((name) => [name, undefined])));
  };
  const put = `Put ${change.loop} in lane ${laneIndex.peek() + 1}`;
  if (names.length > 0) editWithNotice(`${put}, and cleared the lane's options.`, replace);
  else (change.machine ? editWithNotice : edit)(`${put}.`, replace);
}

export function addLane(): void {
  edit('Added a lane.', () => {
    chosen.lanes.value = [...chosen.lanes.peek(), { ...lane.peek() }];
    chosen.laneIndex.value = lanes.peek().length - 1;
  });
}

export function removeLane(): void {
  editWithNotice(`Removed lane ${laneIndex.peek() + 1}.`, () => {
    chosen.lanes.value = chosen.lanes.peek().toSpliced(laneIndex.peek(), 1);
  });
}

export function watchEveryModel({ id, name }: Pc): void {
  editWithNotice(`Replaced the lanes with the six models on ${name}.`, () => {
    chosen.lanes.value = crossLanes([id]);
    chosen.laneIndex.value = 0;
  });
}

export function loadExperiment(fileName: string, opened: Experiment): void {
  const { lanes: openedLanes, machines: own, ...conditions } = joinOwn(opened, ownPcs.peek());
  editWithNotice(`Opened ${fileName}.`, () => {
    for (const pc of own.slice(ownPcs.peek().length)) keep(pc);
    chosen.conditions.value = conditions;
    chosen.lanes.value = openedLanes;
    chosen.laneIndex.value = 0;
    chosen.focusId.value = lane.peek().machine;
    chosen.tab.value = 'lanes';
  });
}

export function showCapture(capture: Capture): void {
  const earlier = chosen.capture.peek();
  const show = (): void => {
    chosen.capture.value = capture;
    chosen.tab.value = 'capture';
  };
  if (earlier) editWithNotice(`Opened ${capture.fileName} in place of ${earlier.fileName}.`, show);
  else edit(`Opened ${capture.fileName}.`, show);
}

export function closeCapture({ fileName }: Capture): void {
  editWithNotice(`Closed ${fileName}.`, () => {
    chosen.capture.value = undefined;
  });
}

/** Adds one of the user's own machines, and turns to its scores. The lanes stay as they are. */
export function addMachine(machine: Machine | Pc): void {
  const twin = findTwin(machine, ownPcs.peek());
  const isKnown = twin?.name === machine.name;
  const pc = twin && isKnown ? twin : asOwn(machine, ownPcs.peek());
  const show = (): void => {
    chosen.focusId.value = pc.id;
    chosen.tab.value = 'scoreboard';
  };
  if (isKnown) {
    batch(show);
    notify(`${pc.name} is one of your PCs already.`);
    return;
  }
  editWithNotice(`Added ${pc.name} to your PCs.`, () => {
    keep(pc);
    show();
  });
}

export function replaceMachine(changed: Pc): void {
  const name = freeName(
    changed.name,
    machines.peek().filter(({ id }) => id !== changed.id),
  );
  editWithNotice(`Changed ${name}.`, () => keep({ ...changed, name }));
}

export function removeMachine({ id, name, frameTimesMs }: Pc): void {
  const { costs } = setting.peek();
  const sentences = [`Removed ${name}.`];
  if (lanes.peek().some(({ machine }) => machine === id)) {
    sentences.push(`Its lanes now run on ${lowEnd.name}.`);
  }
  if (costs.measuredOn === id && hasOwnCosts(costs)) {
    sentences.push('Your costs were measured on it, so they now count the same on every PC.');
  }
  editWithNotice(sentences.join(' '), () => {
    if (frameTimesMs)
      chosen.recordings.value = chosen.recordings.peek().filter((pc) => pc.id !== id);
    else save(id, undefined);
  });
}

function keep(pc: Pc): void {
  const { id, ...machine } = pc;
  if (pc.frameTimesMs) chosen.recordings.value = [...chosen.recordings.peek(), pc];
  else save(id, machine);
}

function save(id: string, machine: Machine | undefined): void {
  savedPcs.value = revised(savedPcs.peek(), { [savedIdOf(id, savedPcs.peek())]: machine });
}
