// A page script with one instrument: games call `note(name, value)`, in any window or worker.
import { hostPage } from '../../../src/game/page/host.ts';

const notes: [string, unknown][] = [];
Object.assign(globalThis, {
  note: (name: string, value: unknown = Date.now() % 60_000) => notes.push([name, value]),
});
hostPage()?.answer('notes', () => notes);
