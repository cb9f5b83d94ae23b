import type { Devtools } from './browser.ts';
import type { InputRecording, RecordedInput } from './input/recording.ts';
import { INPUT_BINDING } from './plan.ts';
import type { StoredItems } from './storage.ts';
import { type Visit, visit } from './visit.ts';

/** What a player has done, and what the game has in `localStorage` if it has changed that. */
export interface Played extends RecordedInput {
  storage?: StoredItems | undefined;
}

/** Starts a game in real time on a virtual display. The player's input goes into `recording`. */
export async function startPlaying(
  devtools: Devtools,
  url: string,
  how: Visit,
  recording: InputRecording,
): Promise<void> {
  devtools.on('Page.frameNavigated', ({ frame }) => {
    if (!frame.parentId) recording.notePageLoad();
  });
  devtools.on('Runtime.bindingCalled', ({ payload }) => recording.add(payload));
  await devtools.send('Runtime.enable');
  await devtools.send('Runtime.addBinding', { name: INPUT_BINDING });
  await visit(devtools, url, how);
}
