import { EventEmitter } from 'node:events';
import type { ProtocolMapping } from 'devtools-protocol/types/protocol-mapping.js';

type ProtocolCommands = ProtocolMapping.Commands;
type Events = ProtocolMapping.Events;

/** Chromium's DevTools protocol, for one browser, page, frame or worker. */
export interface Devtools {
  sessionId: string;
  send<Name extends keyof ProtocolCommands>(
    method: Name,
    ...params: ProtocolCommands[Name]['paramsType']
  ): Promise<ProtocolCommands[Name]['returnType']>;
  on<Name extends keyof Events>(event: Name, listener: (...params: Events[Name]) => void): void;
  /** The same, for a target that this one has attached to. */
  attached(sessionId: string): Devtools;
}

type Send = (method: string, params: object | undefined, sessionId?: string) => Promise<unknown>;

/** One link to a browser, shared by the targets that are attached through it. */
export class DevtoolsConnection {
  readonly #send: Send;
  readonly #listeners = new Map<string, EventEmitter>();

  constructor(send: Send) {
    this.#send = send;
  }

  /** With no `sessionId`, the target that the link itself leads to. */
  devtools(sessionId: string = ''): Devtools {
    const listeners = this.#listeners.get(sessionId) ?? new EventEmitter().setMaxListeners(0);
    this.#listeners.set(sessionId, listeners);
    return {
      sessionId,
      send: (method, ...[params]) => this.#send(method, params, sessionId || undefined) as never,
      on: (event, listener) => void listeners.on(event, listener as (params: unknown) => void),
      attached: (id) => this.devtools(id),
    };
  }

  /** Passes an event from the browser to those who listen to its target. */
  dispatch(event: string, params: unknown, sessionId: string = ''): void {
    this.#listeners.get(sessionId)?.emit(event, params);
    if (event === 'Target.detachedFromTarget') {
      this.#listeners.delete((params as Events[typeof event][0]).sessionId);
    }
  }
}
