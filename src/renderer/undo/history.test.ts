import { signal } from '@preact/signals';
import { beforeEach, expect, test, vi } from 'vitest';
import { notices } from '../ui/notices.ts';
import * as history from './history.ts';

const { edit, editWithNotice, redo, undo, undoable } = history;

beforeEach(({ task }) => {
  vi.useFakeTimers();
  notices.value = [];
  history.setUndoScreen(task.name);
});

const set = (state, value, how = editWithNotice) =>
  how(`Set ${value}.`, () => (state.value = value));
const shown = () => notices.value.map(({ text, action }) => [text, action?.label]);

test('steps are taken back last first, long after their notices have gone', () => {
  const lanes = undoable(signal('first'));
  set(lanes, 'second');
  set(lanes, 'third');
  expect(shown()).toEqual([['Set third.', 'Undo']]);
  vi.runAllTimers();
  undo();
  expect([lanes.value, shown()]).toEqual(['second', [['Undone: Set third.', 'Redo']]]);
  undo();
  undo();
  expect(lanes.value).toBe('first');
  expect(shown().at(-1)).toEqual(['There is nothing to undo on this screen.', undefined]);
});

test('a new step ends what could be redone, and a change of nothing is no step', () => {
  const lanes = undoable(signal('first'));
  set(lanes, 'second');
  undo();
  set(lanes, 'third', edit);
  set(lanes, 'third', edit);
  expect(shown()).toEqual([]);
  redo();
  expect(lanes.value).toBe('third');
  undo();
  expect(lanes.value).toBe('first');
});

test('the keys leave the edits of another screen alone', () => {
  const [seed, cap] = [undoable(signal(1)), undoable(signal(30))];
  history.setUndoScreen('compare');
  set(seed, 2);
  history.setUndoScreen('power');
  set(cap, 15);
  history.setUndoScreen('compare');
  undo();
  undo();
  expect([seed.value, cap.value]).toEqual([1, 15]);
});

test('one drag of a slider is one step', () => {
  const load = undoable(signal(0));
  for (const moves of [
    [1, 2, 3],
    [4, 5],
  ]) {
    history.beginGesture();
    for (const ms of moves) edit('Changed the load.', () => (load.value = ms));
    history.endGesture();
  }
  undo();
  expect(load.value).toBe(3);
  undo();
  expect(load.value).toBe(0);
});

test('an edit that a later one has replaced is not undone over it', () => {
  const seed = undoable(signal(1));
  set(seed, 2);
  set(seed, 3, edit);
  notices.value[0].action.run();
  expect([seed.value, shown()[0][0]]).toEqual([
    3,
    'Later changes have left nothing of that to undo.',
  ]);
  undo();
  expect(seed.value).toBe(1);
});
