// The browser's own time, taken before it is replaced.

export const realNow = performance.now.bind(performance);
const realSetTimeout = setTimeout.bind(window);
const realRequestFrame = requestAnimationFrame.bind(window);

export function realDelay(durationMs: number): Promise<void> {
  return new Promise((resolve) => realSetTimeout(resolve, durationMs));
}

export function realFrame(): Promise<number> {
  return new Promise((resolve) => realRequestFrame(resolve));
}

const channel = new MessageChannel();
const waiting: (() => void)[] = [];
channel.port1.onmessage = (): void => waiting.shift()?.();

/** Lets promises and events that are ready run. Unlike a timer, it adds no delay. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    waiting.push(resolve);
    channel.port2.postMessage(undefined);
  });
}
