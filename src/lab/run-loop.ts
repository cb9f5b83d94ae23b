import { InputError, messageOf } from '../common/input-error.ts';
import { count } from '../common/sizes.ts';
import { createLoop, type Loop, type LoopOptions, linkWorker, serveLoop } from '../loop/index.ts';
import { between, createRandom } from '../scenes/random.ts';
import { type DrawnFrame, TimelineRecorder } from './recorder.ts';
import { horizonMs, LIMITS, type RunSetup } from './setup.ts';
import type { Timeline } from './timeline.ts';
import { connect } from './virtual/ports.ts';
import type { Thread } from './virtual/thread.ts';
import { VirtualPc } from './virtual/virtual-pc.ts';

/** A refresh that is due at the very end may be computed a rounding error after it. */
const END_SLACK_MS = 1e-3;
/** An unbounded catch-up can outlast any run, so it is cut off this long after the end. */
const OVERRUN_MS = 60_000;

/** An input event is the true time of a key press. */
type KeyedLoopOptions = LoopOptions<number>;

/**
 * Runs the library's own loop on a virtual PC. Costs come from the machine and not from a scene,
 * so the timeline holds the steps that any scene would be given.
 */
export function runLoop(setup: RunSetup): Timeline {
  const endMs = horizonMs(setup);
  const pc = new VirtualPc(setup.pc, setup.seed);
  const recorder = new TimelineRecorder(pc);
  const drawing: DrawnFrame = { fromTick: 0, toTick: 0, alpha: 1, droppedMs: 0 };
  const { model, settings } = setup.loop;

  const loop: Loop<number> = createLoop<number>({
    ...settings,
    ...(model === 'async' ? onWorker : onPage)(pc, recorder, drawing),
    model,
    host: pc.page.host,
    render(alpha: number): void {
      if (pc.page.thread.nowMs > endMs + OVERRUN_MS) return;
      drawing.alpha = alpha;
      drawing.droppedMs = loop.totals.droppedMs;
      recorder.render(drawing);
    },
    onError(error: unknown): never {
      throw new InputError(`${describe(setup)} stopped. ${messageOf(error)}`, { cause: error });
    },
  });
  pressKeys(setup, pc.page.thread, loop);
  loop.start();

  const lastTick = setup.ticks ?? Infinity;
  while (drawing.toTick < lastTick && pc.step(endMs + END_SLACK_MS));
  if (setup.ticks !== undefined && drawing.toTick < lastTick) throw tooFewTicks(setup, drawing);

  const columns = recorder.finish(lastTick);
  return {
    ...columns,
    durationMs: setup.ticks === undefined ? endMs : pc.page.thread.nowMs,
    busyMs: pc.page.thread.busyMs + pc.worker.thread.busyMs,
    offeredMs: loop.totals.realMs,
  };
}

function onPage(pc: VirtualPc, recorder: TimelineRecorder, drawing: DrawnFrame): KeyedLoopOptions {
  return {
    input: (pressedMs) => recorder.input(pressedMs),
    update(stepS: number): void {
      recorder.update(pc.page, stepS);
      drawing.fromTick = drawing.toTick++;
    },
  };
}

function onWorker(
  pc: VirtualPc,
  recorder: TimelineRecorder,
  drawing: DrawnFrame,
): KeyedLoopOptions {
  const [worker, page] = connect(pc.page.thread, pc.worker.thread);
  serveLoop<number, number>(page, {
    host: pc.worker.host,
    input: (pressedMs) => recorder.input(pressedMs),
    update: (stepS) => recorder.update(pc.worker, stepS),
    snapshot: () => recorder.ticks,
  });
  const receive = (ticks: number): void => {
    drawing.fromTick = drawing.toTick;
    drawing.toTick = ticks;
  };
  return { worker: linkWorker(worker, receive) };
}

/** The same presses at the same true times for every loop, but for those a frozen page misses. */
function pressKeys({ inputRate, seed }: RunSetup, thread: Thread, loop: Loop<number>): void {
  const random = createRandom(seed + 3);
  const pressAfter = (lastMs: number): void => {
    const dueMs = lastMs + (1000 / inputRate) * between(random, 0.5, 1.5);
    thread.at(dueMs, () => {
      if (thread.runnableAtMs(dueMs) === dueMs) loop.send(dueMs, dueMs);
      pressAfter(dueMs);
    });
  };
  if (inputRate > 0) pressAfter(0);
}

function tooFewTicks(setup: RunSetup, { toTick }: DrawnFrame): InputError {
  const why = setup.loop.model === 'event' ? 'It ticks only when a key is pressed. ' : '';
  const reached = `${count(toTick)} of ${count(setup.ticks ?? 0)} ticks`;
  return new InputError(`${describe(setup)} reached only ${reached}. ${why}${LIMITS}`);
}

function describe({ loop, pc }: RunSetup): string {
  return `${loop.id} on ${pc.name}`;
}
