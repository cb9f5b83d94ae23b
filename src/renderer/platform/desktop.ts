import type { IpcCall, PortChannel, Topic } from '../../bridge/channel.ts';
import { type PreloadApi, WIRE } from '../../bridge/wire.ts';
import { InputError } from '../../common/input-error.ts';

const preload = (globalThis as { looplab?: PreloadApi }).looplab;
const topics = new EventTarget();

/** False in a browser, where desktop-only features must read "unavailable". */
export const isDesktop = preload !== undefined;

/** Asks the main process. An `InputError` thrown there is thrown here, with its message. */
export async function call<Input, Output>(
  { name }: IpcCall<Input, Output>,
  input: Input,
): Promise<Output> {
  if (!preload) throw new InputError('This needs the desktop app.');
  const answer = await preload.call(name, input);
  if (answer.ok) return answer.value as Output;
  throw answer.isInputError ? new InputError(answer.message) : new Error(answer.message);
}

/** Hears a topic until the returned function is called. In a browser, nothing ever comes. */
export function subscribe<Payload>(
  { name }: Topic<Payload>,
  listener: (payload: Payload) => void,
): () => void {
  const hear = (event: Event): void => listener((event as CustomEvent<Payload>).detail);
  topics.addEventListener(name, hear);
  return () => topics.removeEventListener(name, hear);
}

/** Opens a channel to the service that accepts it. The port may be handed on to a worker. */
export function connect({ name }: PortChannel): MessagePort {
  const { port1, port2 } = new MessageChannel();
  window.postMessage({ wire: WIRE.port, name }, '/', [port2]);
  return port1;
}

/** Lets topics flow. Main holds back notices and files to open until then. */
export function startListening(): void {
  preload?.listen((name, detail) => topics.dispatchEvent(new CustomEvent(name, { detail })));
}

/** Has the main process open a file or folder that was dropped on the window. */
export function openDropped(file: File): void {
  preload?.drop(file);
}
