import { batch, untracked } from '@preact/signals';
import { notify, offer, withdrawOffer } from '../ui/notices.ts';
import { reverted } from './revisions.ts';

/** A signal, or anything else with a `value` that is replaced and never changed in place. */
export interface UndoableState<Value = unknown> {
  value: Value;
}

/** Says why an undo must wait, if it must. `next` is what it would leave, and `before` its aim. */
type Objection<Value> = (next: Value, before: Value) => string | undefined;

interface ValueChange {
  before: unknown;
  after: unknown;
}

interface UndoStep {
  text: string;
  /** Where it was made. */
  screen: string;
  changes: Map<UndoableState, ValueChange>;
  /** State that goes back as it was, whatever has become of it since. */
  restores: readonly UndoableState[];
  gesture: object | undefined;
}

/** Each step may hold on to a capture or a recording. */
const MAX_STEPS = 100;

const objections = new Map<UndoableState, Objection<unknown> | undefined>();
const done: UndoStep[] = [];
let undone: UndoStep[] = [];
/** The edit that is being made. Those that it calls are part of it. */
let draft: { text: string; hasNotice: boolean; restores: readonly UndoableState[] } | undefined;
let screen = '';
let gesture: object | undefined;

/** Lets `edit` see the changes of `state`. */
export function undoable<Tracked extends UndoableState>(
  state: Tracked,
  objection?: Objection<Tracked['value']>,
): Tracked {
  objections.set(state, objection);
  return state;
}

/** Makes one step of all that `change` does to undoable state. `text` is as "Added a lane." */
export function edit(text: string, change: () => void): void {
  if (draft) {
    change();
    return;
  }
  const made = { text, hasNotice: false, restores: [] };
  draft = made;
  try {
    const changes = changesOf(change, () => made.restores);
    if (changes.size === 0) return;
    const step = push({ text: made.text, screen, changes, restores: made.restores, gesture });
    if (made.hasNotice) offerUndo(step);
  } finally {
    draft = undefined;
  }
}

/**
 * An edit that removes or replaces some of the user's work, and so puts Undo on a notice.
 * `restores` is undoable state that has no meaning apart from what is replaced.
 */
export function editWithNotice(
  text: string,
  change: () => void,
  restores: readonly UndoableState[] = [],
): void {
  edit(text, () => {
    Object.assign(draft ?? {}, { text, hasNotice: true, restores });
    change();
  });
}

/** Takes back the last edit that was made on this screen. */
export function undo(): void {
  const step = done.findLast(isOnScreen);
  if (!step) notify('There is nothing to undo on this screen.');
  else if (takeBack(step) === 'superseded') undo();
}

export function redo(): void {
  const step = undone.findLast(isOnScreen);
  if (step) bringBack(step);
}

/** The keys reach only the steps of the screen that is shown, so that they change nothing unseen. */
export function setUndoScreen(id: string): void {
  screen = id;
}

/** Until `endGesture`, like edits make one step: the moves of a slider, or the keys of a text. */
export function beginGesture(): void {
  gesture ??= {};
}

export function endGesture(): void {
  gesture = undefined;
}

function isOnScreen(step: UndoStep): boolean {
  return step.screen === screen;
}

function changesOf(
  change: () => void,
  restores: () => readonly UndoableState[],
): Map<UndoableState, ValueChange> {
  return untracked(() => {
    const values = [...objections.keys()].map((state) => [state, state.value] as const);
    const changes = new Map<UndoableState, ValueChange>();
    // Read before the batch ends, since what effects do in answer is no part of the edit.
    batch(() => {
      change();
      if (values.every(([state, before]) => state.value === before)) return;
      for (const [state, before] of values) {
        const after = state.value;
        if (after !== before || restores().includes(state)) changes.set(state, { before, after });
      }
    });
    return changes;
  });
}

function push(step: UndoStep): UndoStep {
  if (undone.some(isOnScreen)) withdrawOffer('Redo');
  undone = undone.filter((other) => !isOnScreen(other));
  const last = done.at(-1);
  if (gesture && last?.gesture === gesture && last.text === step.text) {
    for (const [state, change] of step.changes) {
      last.changes.set(state, { ...(last.changes.get(state) ?? change), after: change.after });
    }
    return last;
  }
  if (done.push(step) > MAX_STEPS) done.shift();
  return step;
}

function offerUndo(step: UndoStep): void {
  offer(step.text, 'Undo', () => {
    if (takeBack(step) !== 'superseded') return;
    withdrawOffer('Undo');
    notify('Later changes have left nothing of that to undo.');
  });
}

function takeBack(step: UndoStep): 'undone' | 'refused' | 'superseded' {
  const index = done.indexOf(step);
  if (index < 0) return 'superseded';
  const reversal = reverse(step, 'undone');
  if (!reversal) return 'refused';
  done.splice(index, 1);
  // The later steps go on as if this one had never been made.
  for (const { changes } of done.slice(index)) {
    for (const [state, { before, after }] of changes) {
      changes.set(state, {
        before: without(step, state, before),
        after: without(step, state, after),
      });
    }
  }
  if (reversal.changes.size === 0) return 'superseded';
  undone.push(reversal);
  offer(`Undone: ${step.text}`, 'Redo', () => bringBack(reversal));
  return 'undone';
}

function bringBack(reversal: UndoStep): void {
  const step = reverse(reversal, 'redone');
  if (!step) return;
  undone = undone.filter((other) => other !== reversal);
  done.push(step);
  offerUndo(step);
}

/** Takes a step's changes out of the state, and gives the step that does so. Nothing if it cannot. */
function reverse(step: UndoStep, verb: string): UndoStep | undefined {
  endGesture();
  const nextOf = (state: UndoableState): unknown => without(step, state, state.value);
  for (const [state, { before }] of step.changes) {
    const objection = untracked(() => objections.get(state)?.(nextOf(state), before));
    if (objection === undefined) continue;
    notify(`“${step.text}” cannot be ${verb} yet. ${objection}`);
    return undefined;
  }
  const putBack = (): void => {
    for (const state of step.changes.keys()) state.value = nextOf(state);
  };
  return { ...step, changes: changesOf(putBack, () => step.restores), gesture: undefined };
}

/** What `value` of `state` would be, had `step` not been made. */
function without(step: UndoStep, state: UndoableState, value: unknown): unknown {
  const change = step.changes.get(state);
  if (!change) return value;
  return step.restores.includes(state)
    ? change.before
    : reverted(change.before, change.after, value);
}
