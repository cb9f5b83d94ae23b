import type { Readable, Writable } from 'node:stream';
import { BrowserLost } from '../../game/browser.ts';
import { type Devtools, DevtoolsConnection } from '../../game/devtools.ts';

/** An answer has an `id`, and an event has a `method`. */
interface ProtocolMessage {
  id?: number;
  result?: unknown;
  error?: { message: string };
  method?: string;
  params?: { sessionId?: string };
  sessionId?: string;
}

interface PendingCall {
  method: string;
  sessionId: string | undefined;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** Speaks to a browser that was started with `--remote-debugging-pipe`: JSON, ended by zeros. */
export function devtoolsOverPipe(toBrowser: Writable, fromBrowser: Readable): Devtools {
  const calls = new Map<number, PendingCall>();
  let lastId = 0;
  let isLost = false;

  const connection = new DevtoolsConnection(
    (method, params, sessionId) =>
      new Promise((resolve, reject) => {
        if (isLost) throw new BrowserLost();
        calls.set(++lastId, { method, sessionId, resolve, reject });
        toBrowser.write(`${JSON.stringify({ id: lastId, method, params, sessionId })}\0`);
      }),
  );
  const fail = (error: Error, applies: (call: PendingCall) => boolean): void => {
    for (const [id, call] of calls) if (applies(call) && calls.delete(id)) call.reject(error);
  };
  const hear = ({ id = 0, result, error, method, params, sessionId }: ProtocolMessage): void => {
    const call = calls.get(id);
    calls.delete(id);
    if (error) call?.reject(new Error(`${call.method}: ${error.message}`));
    else call?.resolve(result);
    if (method === 'Target.detachedFromTarget') {
      fail(new Error('Target closed'), (call) => call.sessionId === params?.sessionId);
    }
    if (method) connection.dispatch(method, params, sessionId);
  };

  let unfinished = '';
  fromBrowser.setEncoding('utf8').on('data', (chunk: string) => {
    const [first, ...rest] = chunk.split('\0');
    const texts = [unfinished + first, ...rest];
    unfinished = texts.pop() ?? '';
    for (const text of texts) hear(JSON.parse(text));
  });
  const lose = (): void => {
    isLost = true;
    fail(new BrowserLost(), () => true);
  };
  fromBrowser.on('close', lose).on('error', lose);
  toBrowser.on('error', lose);
  return connection.devtools();
}
