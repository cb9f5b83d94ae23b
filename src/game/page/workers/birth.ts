import { wrapNew } from '../patch.ts';
import type { Realm } from './protocol.ts';

// A worker needs to know the time before its first line runs, and only its name is there so early.

const MARK = '\u0001looplab';

export interface Birth {
  realm: Realm;
  startMs: number;
}

/** Gives each new worker of this global a birth, and then tells `listener` of it. */
export function nameWorkers(
  nextBirth: () => Birth,
  listener?: (worker: Worker, realm: Realm, url: unknown) => void,
): void {
  wrapNew<Worker, [unknown, WorkerOptions?]>('Worker', ([url, options], make) => {
    const birth = nextBirth();
    const name = `${options?.name ?? ''}${MARK}${JSON.stringify(birth)}`;
    const worker = make(url, { ...options, name });
    listener?.(worker, birth.realm, url);
    return worker;
  });
}

/** Takes this worker's birth out of its name. It has none if its parent is on real time. */
export function takeBirth(): Birth | undefined {
  const [name, json] = self.name.split(MARK);
  if (json === undefined) return undefined;
  Object.defineProperty(self, 'name', { value: name, writable: true, configurable: true });
  return JSON.parse(json);
}
