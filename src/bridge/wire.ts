/** The IPC channels that every call, topic and port travels on. */
export const WIRE = {
  call: 'looplab:call',
  topic: 'looplab:topic',
  port: 'looplab:port',
  drop: 'looplab:drop',
  ready: 'looplab:ready',
} as const;

/** Electron rewrites the message of an error that crosses over, so failures travel as values. */
export type CallResult =
  { ok: true; value: unknown } | { ok: false; message: string; isInputError: boolean };

/** All that the preload gives the page, as `globalThis.looplab`. */
export interface PreloadApi {
  call(name: string, input: unknown): Promise<CallResult>;
  /** Starts the flow of topics, with the news that was held back while the page loaded. */
  listen(listener: (name: string, payload: unknown) => void): void;
  /** Opens a dropped file or folder. The page hands over a `File`, so it cannot make up a path. */
  drop(file: File): void;
}
