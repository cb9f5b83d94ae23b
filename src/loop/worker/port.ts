/** Either end of a worker: a `Worker`, a worker's `self`, Node's `parentPort` or a `MessagePort`. */
export interface Port {
  postMessage(message: unknown): void;
  addEventListener?(type: string, listener: (event: Event) => void): void;
  on?(type: string, listener: (value: never) => void): unknown;
  start?(): void;
}

/** Hides the difference between Node's emitters and the web's event targets. */
export function listen<Value>(port: Port, type: string, listener: (value: Value) => void): void {
  if (port.on) {
    port.on(type, listener);
    return;
  }
  port.addEventListener?.(type, (event) => {
    // The loop reports a worker's error itself; left alone, the page would report it again.
    event.preventDefault?.();
    listener(('data' in event ? event.data : event) as Value);
  });
  port.start?.();
}
