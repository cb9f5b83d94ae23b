import { wrapNew } from '../patch.ts';
import type { Realm } from './protocol.ts';

// A worker needs to know the time before its first line runs, and only its name is there so early.

const MARK = '\u0001looplab';

export interface WorkerIdentity {
  realm: Realm;
  startMs: number;
}

/** Gives each new worker of this global an identity, and then tells `listener` of it. */
export function nameWorkers(
  nextIdentity: () => WorkerIdentity,
  listener?: (worker: Worker, realm: Realm, url: unknown) => void,
): void {
  wrapNew<Worker, [unknown, WorkerOptions?]>('Worker', ([url, options], make) => {
    const identity = nextIdentity();
    const name = `${options?.name ?? ''}${MARK}${JSON.stringify(identity)}`;
    const worker = make(url, { ...options, name });
    listener?.(worker, identity.realm, url);
    return worker;
  });
}

/** Takes this worker's identity out of its name. It has none if its parent is on real time. */
export function takeIdentity(): WorkerIdentity | undefined {
  const [name, json] = self.name.split(MARK);
  if (json === undefined) return undefined;
  Object.defineProperty(self, 'name', { value: name, writable: true, configurable: true });
  return JSON.parse(json);
}
