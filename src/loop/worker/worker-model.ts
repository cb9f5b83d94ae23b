import type { Frame } from '../frame.ts';
import { type LoopParts, Model } from '../models/model.ts';
import { listen, type Port } from './port.ts';
import type { FromWorker, Snapshot, ToWorker } from './protocol.ts';

/** A page is not told when a worker closes or hangs, so this much silence counts as its death. */
const SILENCE_MS = 10_000;
/** Allows for the time that a message takes to cross. */
const MARGIN_MS = 2;
/** The share of any spare delay that each punctual snapshot gives back. */
const DELAY_DECAY = 0.05;

/** The simulation ticks on its own thread, and frames are drawn between its snapshots. */
export class WorkerModel extends Model {
  readonly #worker: Port;
  readonly #receive: (state: unknown) => void;
  readonly #queue: Snapshot[] = [];
  #shown: Snapshot | undefined;
  /** Our clock minus the worker's, from the quickest message so far. */
  #offsetMs = Infinity;
  /** The `manual` pacer's clock minus ours, from the most prompt frame so far. */
  #manualOffsetMs: number | undefined;
  /** Drawing runs this far behind the worker, so that there is always a snapshot to move toward. */
  #delayMs = 0;
  /** The moment being drawn, on the worker's clock. */
  #playheadMs = -Infinity;
  #silentMs = 0;
  #death: Error | undefined;

  constructor(parts: LoopParts, worker: Port, receive: (state: unknown) => void) {
    super(parts);
    this.#worker = worker;
    this.#receive = receive;
    listen<FromWorker>(worker, 'message', (message) => this.#hear(message));
    listen<Partial<Error>>(worker, 'error', (cause) => this.#die(cause.message ?? 'error', cause));
    listen<number>(worker, 'exit', (code) => this.#die(`exit code ${code}`));
  }

  advance(frame: Frame): void {
    const { host, settings, time } = this.parts;
    // One long frame proves nothing: the worker may have answered just before it.
    this.#silentMs += Math.min(frame.deltaMs / Math.max(1, time.scale), SILENCE_MS / 2);
    if (this.#silentMs > SILENCE_MS + time.stepMs) this.#die('no answer');
    if (this.#death) throw this.#death;

    // Manual frames have a clock of their own.
    const manual = settings.pacer === 'manual';
    this.#manualOffsetMs = manual
      ? Math.max(this.#manualOffsetMs ?? -Infinity, frame.timeMs - host.now())
      : undefined;
    const nowMs = this.#onWorkerClock(frame.timeMs);
    this.#playheadMs = Math.max(this.#playheadMs, nowMs - this.#delayMs);
    for (
      let next = this.#queue[0];
      next && next.fromMs <= this.#playheadMs;
      next = this.#queue[0]
    ) {
      this.#queue.shift();
      this.#show(next, frame, nowMs);
    }

    const { fromMs = 0, toMs = 0 } = this.#shown ?? {};
    frame.alpha = toMs > fromMs ? Math.min((this.#playheadMs - fromMs) / (toMs - fromMs), 1) : 1;
  }

  override wake(): void {
    this.#forwardInput();
  }

  override clearInput(): void {
    super.clearInput();
    this.#post({ looplab: 'clear' });
  }

  override step(): void {
    this.parts.totals.pass(this.parts.time.stepMs);
    this.#post({ looplab: 'step' });
  }

  override sync(): void {
    const { settings, time } = this.parts;
    this.#post({ looplab: 'sync', running: time.running, settings });
  }

  #show(snapshot: Snapshot, frame: Frame, nowMs: number): void {
    const { totals, time } = this.parts;
    const ticks = snapshot.ticks - totals.ticks;
    this.#shown = snapshot;
    frame.ticks += ticks;
    totals.simulate(snapshot.simulatedMs - totals.simulatedMs, ticks);
    // Only the time since the snapshot can still be simulated.
    totals.drop(totals.pendingMs - (nowMs - snapshot.toMs) * time.scale);
    this.#receive(snapshot.state);
  }

  #hear(message: FromWorker | undefined): void {
    // A worker that was slow to load has missed what we sent.
    if (message?.looplab === 'ready') this.sync();
    if (message?.looplab !== 'snapshot') return;
    this.#silentMs = 0;
    this.#offsetMs = Math.min(this.#offsetMs, this.parts.host.now() - message.sentMs);
    const neededMs = message.sentMs - message.fromMs + MARGIN_MS;
    this.#delayMs = Math.max(neededMs, this.#delayMs + (neededMs - this.#delayMs) * DELAY_DECAY);
    this.#queue.push(message);
    this.#forwardInput();
  }

  /** Input waits here until the worker's clock is known. */
  #forwardInput(): void {
    if (this.#offsetMs === Infinity) return;
    for (const [event, timeMs] of this.parts.game.inputs.splice(0)) {
      this.#post({ looplab: 'input', event, timeMs: this.#onWorkerClock(timeMs) });
    }
  }

  #onWorkerClock(timeMs: number): number {
    return timeMs - (this.#manualOffsetMs ?? 0) - this.#offsetMs;
  }

  #post(message: ToWorker): void {
    this.#worker.postMessage(message);
  }

  #die(reason: string, cause?: unknown): void {
    this.#death ??= new Error(`looplab: the worker died (${reason})`, { cause });
  }
}
