// Faults that users have met in other game loops.
import { describe, expect, it, vi } from 'vitest';
import { cadence, noise, STEP_MS, startLoop } from '../../tests/support/loop.ts';
import { Blended, MODEL_NAMES, PACER_NAMES } from './index.ts';

describe('the refresh rate', () => {
  it.each([30, 60, 75, 144, 240])('%d Hz gives 600 equal ticks in 10 s', (refreshHz) => {
    const { dts, measure } = startLoop({}, { refreshHz });
    expect(measure(10_000).frames).toBe(10 * refreshHz);
    expect(dts).toEqual(Array(600).fill(STEP_MS / 1000));
  });

  it.each([
    [60, 120],
    [59.99, 120],
    [60, 75],
    [60, 144],
  ])('a cap of %d on %d Hz gives the rate asked for', (maxFps, refreshHz) => {
    const { measure } = startLoop({ maxFps }, { refreshHz, noiseMs: noise(0.2) });
    expect(Math.abs(measure(100_000).frames - 100 * maxFps)).toBeLessThanOrEqual(2);
  });

  it.each([
    [72, 72],
    [60, 48],
    [40, 36],
  ])('an even cap of %d on 144 Hz is a steady %d, and says so', (maxFps, expected) => {
    const options = { maxFps, capMode: 'even' };
    const { loop, measure } = startLoop(options, { refreshHz: 144, noiseMs: noise(0.2) });
    measure(1000);
    expect(cadence(measure(5000).intervalsMs, 144)).toEqual([144 / expected]);
    expect(loop.targetFps).toBeCloseTo(expected, 1);
  });

  it.each([
    [60, 144],
    [60, 120],
    [60, 75],
    [59.94, 240],
  ])('moving from %d to %d Hz and back keeps speed and cap', (firstHz, secondHz) => {
    const display = { refreshHz: firstHz, noiseMs: noise(0.2) };
    const { clock, loop, measure } = startLoop({ maxFps: 40 }, display);
    measure(3000);
    for (const refreshHz of [secondHz, firstHz]) {
      clock.refreshHz = refreshHz;
      expect(measure(1000).speed).toBeCloseTo(1, 1);
      expect(loop.refreshHz / refreshHz).toBeCloseTo(1, 2);
      expect(Math.abs(measure(3000).frames - 120)).toBeLessThanOrEqual(1);
    }
    expect(loop.totals.droppedMs).toBe(0);
  });
});

describe('drawing between ticks', () => {
  it('holds a followed object still on screen when the camera uses the same alpha', () => {
    const [player, camera] = [new Blended(), new Blended(-5)];
    const drawn = [];
    const { measure } = startLoop(
      {
        update(dt) {
          player.set(player.current + 100 * dt);
          camera.set(player.current - 5);
        },
        render: (alpha) => drawn.push([player.at(alpha), camera.at(alpha)]),
      },
      { refreshHz: 144 },
    );
    measure(1000);
    for (const [at, from] of drawn) expect(at - from).toBeCloseTo(5);
    expect(drawn[101][0] - drawn[100][0]).toBeCloseTo(100 / 144);
  });

  it('never draws the way between the two ends of a teleport', () => {
    const x = new Blended();
    const drawn = new Set();
    const { loop, measure } = startLoop(
      {
        update: () => (loop.totals.ticks === 10 ? x.snap(1000) : x.set(x.current)),
        render: (alpha) => drawn.add(x.at(alpha)).add(x.at(alpha, 'extrapolate')),
      },
      { refreshHz: 240 },
    );
    measure(1000);
    expect([...drawn]).toEqual([0, 1000]);
  });
});

describe('a 5 ms key tap', () => {
  it.each([30, 60, 240])('reaches exactly one tick at %d Hz', (refreshHz) => {
    const presses = [];
    const input = (key) => key.down && presses.push({ id: key.id, tick: loop.totals.ticks });
    const { clock, loop } = startLoop({ input }, { refreshHz });
    for (let id = 0; id < 50; id++) {
      loop.send({ id, down: true });
      clock.advance(5);
      loop.send({ id, down: false });
      clock.advance(32);
    }
    clock.advance(100);
    expect(presses.map(({ id }) => id)).toEqual([...Array(50).keys()]);
    expect(new Set(presses.map(({ tick }) => tick)).size).toBe(50);
  });

  it('goes to the tick that covers its timestamp, whatever order events come in', () => {
    const seen = [];
    const input = (name) => seen.push([name, loop.totals.ticks + 1]);
    const { clock, loop } = startLoop({ input, smoothing: 'off' });
    loop.send('third', 2.5 * STEP_MS);
    loop.send('first', 0.5 * STEP_MS);
    loop.send('not yet', 3.1 * STEP_MS);
    clock.frame(3.2 * STEP_MS);
    expect(seen).toEqual([
      ['first', 1],
      ['third', 3],
    ]);
  });
});

describe('a hidden page', () => {
  it('is paused, stray callbacks and all, and has a normal delta afterwards', () => {
    const { clock, loop, measure } = startLoop();
    measure(1000);
    clock.setHidden(true);
    for (let stray = 0; stray < 10; stray++) clock.frame(3000);
    expect(loop.totals.ticks).toBe(60);
    clock.setHidden(false);
    expect(measure(STEP_MS * 3).ticks).toBeLessThanOrEqual(3);
    expect(measure(1000).ticks).toBe(60);
  });

  it('can keep time on timers that wake once a second, without drawing', () => {
    const { clock, measure } = startLoop({ whenHidden: 'tick' }, { timerGrainMs: 1000 });
    clock.setHidden(true);
    const { frames, ticks } = measure(10_000);
    expect({ frames, ticks }).toEqual({ frames: 0, ticks: 600 });
    clock.setHidden(false);
    expect(measure(1000).ticks).toBe(60);
  });
});

describe('an hour of system sleep', () => {
  const HOUR_MS = 3_600_000;

  it.each(['semi-fixed', 'variable', 'async'])('is dropped by %s with no warning', (model) => {
    const { clock, loop, measure } = startLoop({ model });
    measure(1000);
    clock.frame(HOUR_MS);
    expect(loop.totals.simulatedMs).toBeCloseTo(1000 + STEP_MS);
    expect(loop.totals.droppedMs).toBeCloseTo(HOUR_MS - STEP_MS);
  });

  it('is not counted when a suspend event stops the loop', () => {
    const { clock, loop, measure } = startLoop();
    loop.stop();
    clock.work(HOUR_MS);
    loop.start();
    expect(measure(1000).ticks).toBe(60);
  });
});

describe('ticks that cost more than they cover', () => {
  it('leave drawing and input going, and the loss reported', () => {
    const input = vi.fn();
    const { clock, loop, measure } = startLoop({ input, update: () => clock.work(20) });
    measure(2000);
    loop.send('jump');
    measure(150);
    expect(input).toHaveBeenCalledOnce();
    expect(Math.max(...measure(5000).intervalsMs)).toBeCloseTo(4 * STEP_MS);
    expect(loop.totals.droppedMs / loop.totals.realMs).toBeCloseTo(0.25, 1);
  });

  it('spiral when the work has no bound', () => {
    const unbounded = { maxWorkMs: Infinity, maxDeltaMs: 1000, update: () => clock.work(20) };
    const { clock, measure } = startLoop(unbounded);
    expect(measure(20_000).intervalsMs.at(-1)).toBeGreaterThan(1000);
  });
});

describe.each(PACER_NAMES)('with the %s pacer', (pacer) => {
  const options = { pacer, maxFps: 60 };

  it('start, start, stop leaves nothing pending', () => {
    const { clock, loop } = startLoop(options);
    loop.start();
    expect(clock.pending).toBe(1);
    loop.stop();
    expect(clock.pending).toBe(0);
  });

  it('stop inside update ends the frame there', () => {
    const { clock, loop, dts, alphas } = startLoop({ ...options, update: () => loop.stop() });
    clock.work(100);
    clock.advance(1000);
    expect([dts.length, alphas.length, clock.pending]).toEqual([1, 0, 0]);
  });

  it('a restart inside render never makes two loops', () => {
    const restart = () => {
      loop.stop();
      loop.start();
    };
    const { clock, loop, measure } = startLoop({ ...options, render: restart });
    expect(measure(1000).frames).toBe(60);
    expect(clock.pending).toBe(1);
  });

  it('a cap lowers the time spent working', () => {
    const { clock, loop, measure } = startLoop({ ...options, render: () => clock.work(4) });
    const at60 = measure(5000).frames;
    loop.maxFps = 15;
    const { frames, speed } = measure(5000);
    expect(frames / at60).toBeCloseTo(0.25, 2);
    expect(speed).toBeCloseTo(1, 1);
  });
});

describe.each([8, 15.6])('timers on a %d ms grid', (timerGrainMs) => {
  const framesWith = (pacer) =>
    startLoop({ model: 'fixed', pacer }, { timerGrainMs }).measure(10_000).frames;

  it.each(['eco', 'precise'])('leave the average rate of %s alone', (pacer) => {
    expect(Math.abs(framesWith(pacer) - 600)).toBeLessThanOrEqual(1);
  });

  it('slow the textbook sleep down', () => {
    expect(framesWith('textbook')).toBeLessThan(450);
  });
});

describe.each(MODEL_NAMES)('when update throws under %s', (model) => {
  const update = () => {
    throw new Error('boom');
  };

  it('the loop stops, and the error is thrown once', () => {
    const { clock, loop } = startLoop({ model, update });
    expect(() => clock.advance(100)).toThrow('boom');
    clock.advance(1000);
    expect([loop.running, clock.pending]).toEqual([false, 0]);
  });

  it('onError gets it in place of the throw, and the loop can be started again', () => {
    const onError = vi.fn();
    const { clock, loop } = startLoop({ model, update, onError });
    clock.advance(1000);
    expect(onError).toHaveBeenCalledOnce();
    loop.start();
    clock.advance(1000);
    expect(onError).toHaveBeenCalledTimes(2);
  });
});
