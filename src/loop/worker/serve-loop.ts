import type { Host } from '../host.ts';
import { createLoop, type Loop } from '../loop.ts';
import { systemHost } from '../system-host.ts';
import { listen, type Port } from './port.ts';
import type { FromWorker, ToWorker } from './protocol.ts';

/** More snapshots than a screen can show would only cost copying. */
const MAX_SNAPSHOTS_PER_SECOND = 240;

export interface WorkerGame<Input = unknown, State = unknown> {
  /** Gets each event given to `loop.send` on the page, before the update that it belongs to. */
  input?(event: Input, timeMs: number): void;
  /** Advances the game by `dt` seconds. It may block: drawing goes on. */
  update(dt: number): void;
  /** What the page needs to draw, as data that `postMessage` can copy. */
  snapshot(): State;
  /** The worker's clock and scheduler. The default is made from `globalThis`. */
  host?: Host | undefined;
}

/** The worker's half of the `async` model. The page's loop starts, stops and configures it. */
export function serveLoop<Input, State>(port: Port, game: WorkerGame<Input, State>): void {
  const host = game.host ?? systemHost();
  const post = (message: FromWorker): void => port.postMessage(message);
  /** Negative until the page has a state to draw. */
  let sentTicks = -1;
  let fromMs = 0;

  const loop: Loop<Input> = createLoop<Input>({
    host,
    input: (event, timeMs) => game.input?.(event, timeMs),
    update: (dt) => game.update(dt),
    render(alpha: number): void {
      if (loop.totals.ticks === sentTicks) return;
      const { tickRate, timeScale } = loop.settings;
      sendSnapshot(loop.frame.timeMs - (alpha * 1000) / tickRate / timeScale);
    },
  });

  /** `dueMs` is when the state's last tick fell due: unlike the time it ran, that has no jitter. */
  function sendSnapshot(dueMs: number): void {
    const { ticks, simulatedMs } = loop.totals;
    const toMs = Math.max(fromMs, dueMs);
    const state = game.snapshot();
    post({ looplab: 'snapshot', state, ticks, simulatedMs, fromMs, toMs, sentMs: host.now() });
    sentTicks = ticks;
    fromMs = toMs;
  }

  /** After a standstill there is no motion to spread over the time that has passed. */
  function sendStill(): void {
    fromMs = host.now();
    sendSnapshot(fromMs);
  }

  listen<ToWorker | undefined>(port, 'message', (message) => {
    if (message?.looplab === 'input') {
      loop.send(message.event as Input, message.timeMs);
    } else if (message?.looplab === 'clear') {
      loop.clearInput();
    } else if (message?.looplab === 'step') {
      loop.step();
      sendStill();
    } else if (message?.looplab === 'sync') {
      const { tickRate, timeScale, paused } = message.settings;
      const moving = message.running && !paused && timeScale > 0;
      // The page's own cap and pacer are about drawing. Here a frame is a chance to tick.
      const maxFps = Math.min(tickRate * Math.max(1, timeScale), MAX_SNAPSHOTS_PER_SECOND);
      loop.configure({ ...message.settings, pacer: 'eco', maxFps, remainder: 'carry' });
      if (sentTicks < 0 || (moving && !loop.running)) sendStill();
      if (moving) loop.start();
      else loop.stop();
    }
  });
  post({ looplab: 'ready' });
}
