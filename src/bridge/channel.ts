import type { ZodType } from 'zod';

/** A request from the renderer to the main process. Main checks each one against `input`. */
export interface IpcCall<Input, Output> {
  name: string;
  input: ZodType<Input>;
  /** Never set: it only carries the type of the answer. */
  output?: Output;
}

/** News from the main process to the renderer. */
export interface Topic<Payload> {
  name: string;
  /** Never set: it only carries the type of the news. */
  payload?: Payload;
}

export function call<Input, Output>(name: string, input: ZodType<Input>): IpcCall<Input, Output> {
  return { name, input };
}

export function topic<Payload>(name: string): Topic<Payload> {
  return { name };
}

/** A private MessagePort from the renderer to the main process, for messages that cannot wait. */
export interface PortChannel {
  name: string;
}

export function portChannel(name: string): PortChannel {
  return { name };
}
