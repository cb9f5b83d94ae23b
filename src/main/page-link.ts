import type { IpcMainEvent, IpcMainInvokeEvent, MessagePortMain, WebContents } from 'electron';
import { z } from 'zod';
import type { IpcCall, PortChannel, Topic } from '../bridge/channel.ts';
import { type NoticeKind, notice } from '../bridge/notices.ts';
import { type CallResult, WIRE } from '../bridge/wire.ts';
import { InputError, messageOf } from '../common/input-error.ts';
import { PAGE_URL } from './app-scheme.ts';

/** The main process's end of the bridge. Its functions may be passed around on their own. */
export interface PageLink {
  /** Answers a call, once its sender and its input have been checked. */
  handle<Input, Output>(
    call: IpcCall<Input, Output>,
    answer: (input: Input) => Output | Promise<Output>,
  ): void;
  /** Tells the page, if it is listening. A page that loads later has to ask for the state. */
  publish<Payload>(topic: Topic<Payload>, payload: Payload): void;
  /** Like `publish`, but news waits for a page that is still loading. */
  deliver<Payload>(topic: Topic<Payload>, payload: Payload): void;
  /** Shows the user a message. */
  notify(text: string, kind: NoticeKind): void;
  /** Takes the port of each `connect(channel)`. Check what comes over it, and `start()` it. */
  accept(channel: PortChannel, take: (port: MessagePortMain) => void): void;
  /** Hears the path of each file or folder that is dropped on the page. */
  onDrop(take: (path: string) => void): void;
}

export function linkToPage(contents: WebContents): PageLink {
  const handlers = new Map<unknown, (input: unknown) => unknown>();
  const { publish, deliver } = createPublisher(contents);

  contents.ipc.handle(
    WIRE.call,
    async (event, name: unknown, input: unknown): Promise<CallResult> => {
      try {
        const handler = handlers.get(name);
        if (!handler || !isFromPage(event)) throw new Error(`Refused the call "${String(name)}".`);
        return { ok: true, value: await handler(input) };
      } catch (error) {
        return { ok: false, message: messageOf(error), isInputError: error instanceof InputError };
      }
    },
  );

  return {
    publish,
    deliver,
    notify: (text, kind) => deliver(notice, { text, kind }),
    handle: (call, answer) => handlers.set(call.name, (input) => answer(checked(call, input))),
    accept: (channel, take) =>
      contents.ipc.on(WIRE.port, (event, name: unknown) => {
        const [port] = event.ports;
        if (port && name === channel.name && isFromPage(event)) take(port);
      }),
    onDrop: (take) =>
      contents.ipc.on(WIRE.drop, (event, path: unknown) => {
        if (path && typeof path === 'string' && isFromPage(event)) take(path);
      }),
  };
}

function createPublisher(contents: WebContents): Pick<PageLink, 'publish' | 'deliver'> {
  const held: [name: string, payload: unknown][] = [];
  let isListening = false;

  const stopListening = (): void => {
    isListening = false;
  };
  contents.on('did-navigate', stopListening);
  contents.on('render-process-gone', stopListening);
  contents.on('destroyed', stopListening);
  contents.ipc.on(WIRE.ready, (event) => {
    if (!isFromPage(event)) return;
    isListening = true;
    for (const news of held.splice(0)) contents.send(WIRE.topic, ...news);
  });

  return {
    publish: ({ name }, payload) => {
      if (isListening) contents.send(WIRE.topic, name, payload);
    },
    deliver: ({ name }, payload) => {
      if (isListening) contents.send(WIRE.topic, name, payload);
      else held.push([name, payload]);
    },
  };
}

function isFromPage({ senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean {
  return senderFrame?.parent === null && senderFrame.url.startsWith(PAGE_URL);
}

function checked<Input>(call: IpcCall<Input, unknown>, input: unknown): Input {
  const result = call.input.safeParse(input);
  if (result.success) return result.data;
  throw new Error(`Refused the call "${call.name}": ${z.prettifyError(result.error)}`);
}
