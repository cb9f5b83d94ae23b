// The browser's own time and messages, taken before they are replaced.

export const realNow = performance.now.bind(performance);
const realSetTimeout = setTimeout.bind(globalThis);
const realClearTimeout = clearTimeout.bind(globalThis);
const realRequestFrame = globalThis.requestAnimationFrame?.bind(globalThis);
const realPostTask = globalThis.scheduler?.postTask.bind(scheduler);

/** Returns a function that cancels it. */
export function realTimer(callback: () => void, delayMs: number): () => void {
  const id = realSetTimeout(callback, delayMs);
  return () => realClearTimeout(id);
}

export function realDelay(durationMs: number): Promise<void> {
  return new Promise((resolve) => realSetTimeout(resolve, durationMs));
}

export function realFrame(): Promise<number> {
  return new Promise((resolve) => realRequestFrame(resolve));
}

const { port1, port2 } = new MessageChannel();
const post = port2.postMessage.bind(port2);
const waiting: (() => void)[] = [];
port1.onmessage = (): void => waiting.shift()?.();

/** Lets promises and events that are ready run. Unlike a timer, it adds no delay. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    waiting.push(resolve);
    post(undefined);
  });
}

/** Lets the promises that are ready run, and nothing else: it goes ahead of the browser's tasks. */
export function afterPromises(): Promise<void> {
  return realPostTask(() => undefined, { priority: 'user-blocking' });
}
