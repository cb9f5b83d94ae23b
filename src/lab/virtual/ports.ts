import type { Port } from '../../loop/index.ts';
import { TASK_GAP_MS } from './host.ts';
import type { Thread } from './thread.ts';

interface VirtualPort {
  thread: Thread;
  listeners: ((message: never) => void)[];
}

/** The two ends of a message channel between virtual threads. */
export function connect(first: Thread, second: Thread): [Port, Port] {
  const a: VirtualPort = { thread: first, listeners: [] };
  const b: VirtualPort = { thread: second, listeners: [] };
  return [portOf(a, b), portOf(b, a)];
}

function portOf(own: VirtualPort, other: VirtualPort): Port {
  return {
    on: (type, listener) => type === 'message' && own.listeners.push(listener),
    postMessage(message: unknown): void {
      other.thread.at(own.thread.nowMs + TASK_GAP_MS, () => {
        for (const listener of other.listeners) listener(message as never);
      });
    },
  };
}
