import { EventEmitter, once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { buildSync } from 'esbuild';
import { describe, expect, it, vi } from 'vitest';
import { STEP_MS } from '../../../tests/support/loop.ts';
import { Blended, createLoop, linkWorker, serveLoop, TestClock } from '../index.ts';

/** Two threads in virtual time, with clocks that disagree. The game counts its own milliseconds. */
function startPair({ updateMs = 1, ...options } = {}) {
  const WORKER_AHEAD_MS = 123_456;
  const [page, thread] = [new TestClock({ refreshHz: 144 }), new TestClock({ refreshHz: null })];
  thread.work(WORKER_AHEAD_MS);
  const [worker, parent] = [new EventEmitter(), new EventEmitter()];
  const carry = (to, clock, sentMs) => (message) => {
    const copy = structuredClone(message);
    clock.setTimer(() => to.emit('message', copy), sentMs() - clock.now() + 0.1);
  };
  worker.postMessage = carry(parent, thread, () => page.now() + WORKER_AHEAD_MS);
  parent.postMessage = carry(worker, page, () => thread.now() - WORKER_AHEAD_MS);

  const game = { ms: 0, inputs: [] };
  serveLoop(parent, {
    host: thread,
    input: (event) => game.inputs.push([event, game.ms]),
    update(dt) {
      game.ms += dt * 1000;
      thread.work(updateMs);
    },
    snapshot: () => game.ms,
  });

  const shown = new Blended();
  const drawn = [];
  const loop = createLoop({
    model: 'async',
    host: page,
    worker: linkWorker(worker, (ms) => shown.set(ms)),
    render: (alpha) => drawn.push(shown.at(alpha)),
    ...options,
  });
  loop.start();

  /** Gives how far the picture moved in each frame. */
  const run = (ms) => {
    const from = drawn.length;
    for (const endMs = page.now() + ms; page.now() < endMs; page.advance(1)) {
      const behindMs = page.now() + 1 + WORKER_AHEAD_MS - thread.now();
      if (behindMs > 0) thread.advance(behindMs);
    }
    return drawn.slice(from + 1).map((at, index) => at - drawn[from + index]);
  };
  return { loop, page, thread, worker, game, shown, run };
}

describe('async on a worker', () => {
  it('draws even motion between snapshots', () => {
    const { loop, run } = startPair();
    run(2000);
    for (const move of run(1000)) expect(move).toBeCloseTo(1000 / 144, 1);
    expect(Math.abs(loop.totals.ticks - 180)).toBeLessThanOrEqual(2);
    expect(Math.abs(loop.totals.droppedMs)).toBeLessThan(STEP_MS);
  });

  it('draws smooth slow motion at the display rate under 100 ms updates', () => {
    const { loop, run } = startPair({ updateMs: 100 });
    run(3000);
    const moves = run(1000);
    expect(moves.length).toBeGreaterThanOrEqual(143);
    expect(Math.min(...moves)).toBeGreaterThan(0);
    const { realMs, simulatedMs, pendingMs, droppedMs } = loop.totals;
    expect(simulatedMs / realMs).toBeCloseTo(1 / 6, 1);
    expect(simulatedMs + pendingMs + droppedMs).toBeCloseTo(realMs);
    expect(pendingMs).toBeLessThan(400);
  });

  it('takes input back to the tick of its timestamp, even from before the worker was up', () => {
    const { loop, game, run } = startPair();
    loop.send('early');
    run(1000);
    loop.send('later');
    run(100);
    expect(game.inputs.map(([event]) => event)).toEqual(['early', 'later']);
    expect(Math.abs(game.inputs[1][1] - 1000)).toBeLessThanOrEqual(STEP_MS);
  });

  it('passes on pause, step, time scale and stop', () => {
    const { loop, thread, game, shown, run } = startPair({ paused: true });
    shown.snap(-1);
    run(500);
    expect([game.ms, shown.current]).toEqual([0, 0]);
    loop.step();
    run(500);
    expect(shown.current).toBeCloseTo(STEP_MS);
    loop.configure({ paused: false, timeScale: 2 });
    run(1000);
    expect(game.ms / 2000).toBeCloseTo(1, 1);
    loop.stop();
    run(10);
    expect(thread.pending).toBe(0);
  });

  it('reports a worker that falls silent', () => {
    const onError = vi.fn();
    const { page, run } = startPair({ onError });
    run(500);
    page.advance(11_000);
    expect(onError).toHaveBeenCalledOnce();
    expect(onError.mock.calls[0][0].message).toBe('looplab: the worker died (no answer)');
  });

  it('refuses a worker under another model, and a bare one', () => {
    expect(() => startPair({ model: 'fixed' })).toThrow('worker needs model "async"');
    expect(() => startPair({ worker: new EventEmitter() })).toThrow('linkWorker');
  });
});

describe('async on worker_threads', () => {
  function startThread(update) {
    const contents = `import { parentPort } from 'node:worker_threads';
      import { serveLoop } from '../index.ts';
      const heard = [];
      serveLoop(parentPort, { input: (e) => heard.push(e), update() { ${update} }, snapshot: () => heard });`;
    const stdin = { contents, resolveDir: import.meta.dirname };
    const [bundle] = buildSync({ stdin, bundle: true, platform: 'node', write: false }).outputFiles;
    const worker = new Worker(bundle.text, { eval: true });
    const events = new EventEmitter();
    const loop = createLoop({
      model: 'async',
      worker: linkWorker(worker, (heard) => heard.length > 0 && events.emit('heard', heard)),
      onError: (error) => events.emit('failed', error),
    });
    loop.start();
    return { loop, worker, events };
  }

  it('carries input out and state back', async () => {
    const { loop, worker, events } = startThread('');
    loop.send('jump');
    expect(await once(events, 'heard')).toEqual([['jump']]);
    loop.stop();
    await worker.terminate();
  });

  it.each([
    ["throw new Error('boom')", 'boom'],
    ['process.exit(3)', 'exit code 3'],
  ])('reports a death by %s', async (update, reason) => {
    const { loop, events } = startThread(update);
    const [error] = await once(events, 'failed');
    expect(error.message).toBe(`looplab: the worker died (${reason})`);
    expect(loop.running).toBe(false);
  });
});
