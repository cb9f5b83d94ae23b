import { notice } from '../../bridge/notices.ts';
import { notify } from '../ui/notices.ts';
import { startListening, subscribe } from './desktop.ts';
import { watchOpenings } from './opening.ts';
import { loadSettings } from './settings.ts';

/** Connects the page to the desktop app or the browser around it. Await it before rendering. */
export async function startPlatform(): Promise<void> {
  subscribe(notice, ({ text, kind }) => notify(text, kind));
  watchOpenings();
  await loadSettings();
  startListening();
}
