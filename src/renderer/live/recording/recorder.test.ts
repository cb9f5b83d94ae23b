import { expect, test, vi } from 'vitest';
import { notices } from '../../ui/notices.ts';
import { redo, undo } from '../../undo/history.ts';
import { discardRecording, recording, startRecording } from './recorder.ts';
import { claimSlot } from './slots.ts';

test('neither the undo nor the redo of an old discard touches a newer recording', () => {
  startRecording();
  const old = recording.value;
  discardRecording();
  startRecording();
  const newer = recording.value;
  undo();
  expect(recording.value).toBe(newer);
  expect(notices.value.at(-1).text).toContain('Save or discard the newer recording first.');

  // As saving it does.
  recording.value = undefined;
  undo();
  expect(recording.value).toBe(old);
  recording.value = newer;
  redo();
  expect(recording.value).toBe(newer);
});

test("each tab records under its own name, and takes over a closed tab's recording", async () => {
  const held = new Set();
  const request = async (name, _options, use) => use(held.has(name) ? null : held.add(name));
  vi.stubGlobal('navigator', { locks: { request } });
  const kept = new Map([['recording', 'running']]);
  const openTab = () => claimSlot({ read: async (name) => kept.get(name) });
  const slots = [await openTab(), await openTab(), await openTab()];
  expect(new Set(slots).size).toBe(3);

  kept.clear();
  kept.set(slots[2], 'unsaved');
  held.clear();
  expect([await openTab(), await openTab()]).toEqual([slots[2], slots[0]]);
});
