import type { AnimatingWorker } from '../../diagnostics.ts';
import { after } from '../patch.ts';
import type { Session } from '../session.ts';

/** Tells the driver if this worker asks for frames, since a lock on its page would not reach those. */
export function reportAnimation(session: Session): void {
  const animatingWorkers: AnimatingWorker[] = [];
  const hasFile = location.protocol.startsWith('http');
  after(globalThis, 'requestAnimationFrame', () => {
    if (hasFile) animatingWorkers[0] ??= { path: location.pathname, isModule: isModule() };
  });
  session.answer('diagnostics', () => ({ animatingWorkers }));
}

/** Only a classic worker may call `importScripts`. */
function isModule(): boolean {
  try {
    Reflect.get(globalThis, 'importScripts')();
    return false;
  } catch {
    return true;
  }
}
