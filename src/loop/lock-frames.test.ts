import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { bundleForPage } from '../../scripts/page-script-plugin.ts';
import { noise, STEP_MS, settle } from '../../tests/support/loop.ts';
import { animate, stubPage } from '../../tests/support/page.ts';
import { capFrames, createLoop, lockFrames, TestClock } from './index.ts';
import script from './lock/script.ts?page-script';

const EPOCH_MS = Date.UTC(2030, 0, 1);

/** A page whose date follows its clock. */
function openPage(options = {}) {
  const page = stubPage(options);
  const dateNow = vi.spyOn(Date, 'now');
  dateNow.mockImplementation(() => EPOCH_MS + Math.floor(page.clock.now()));
  onTestFinished(() => dateNow.mockRestore());
  return page;
}

/** A lock that ends with the test. */
function lock(clock, rate = 60) {
  const held = lockFrames(rate);
  onTestFinished(() => {
    held.stop();
    clock?.advance(20);
  });
  return held;
}

function lockedPage(options = {}, rate = 60) {
  const page = openPage(options);
  return Object.assign(page, { lock: lock(page.clock, rate) });
}

function everyFrame(work) {
  requestAnimationFrame(function frame(timeMs) {
    work(timeMs);
    requestAnimationFrame(frame);
  });
}

const gaps = (times) => times.slice(1).map((time, index) => time - times[index]);
const notOneStep = (times) => gaps(times).filter((ms) => Math.abs(ms - STEP_MS) > 1e-6);

/** How many more entries `list` gets in the next `ms`. */
function growth(clock, list, ms) {
  const before = list.length;
  clock.advance(ms);
  return list.length - before;
}

describe('lockFrames', () => {
  it.each([5, 20, 30, 50, 59.94, 60, 75, 120, 144, 240, 360])(
    'runs 60 steps a second on %d Hz, each a sixtieth after the last',
    (refreshHz) => {
      const { clock } = lockedPage({ refreshHz, noiseMs: noise(0.5), lateFrames: 'at-once' });
      const times = animate();
      clock.advance(2000);
      expect(Math.abs(growth(clock, times, 60_000) - 3600)).toBeLessThanOrEqual(1);
      expect(notOneStep(times)).toEqual([]);
    },
  );

  it.each([2, 30, 144])('can keep a rate of %d', (rate) => {
    const { clock } = lockedPage({}, rate);
    const times = animate();
    clock.advance(1010);
    expect(Math.abs(growth(clock, times, 10_000) - 10 * rate)).toBeLessThanOrEqual(1);
  });

  it("gives a page on a screen of the lock's rate the timestamps that it had", () => {
    const { clock } = lockedPage();
    const times = animate();
    clock.advance(1000);
    expect(times).toEqual(times.map((_, index) => expect.closeTo((index + 1) * STEP_MS, 5)));
    expect(times).toHaveLength(60);
  });

  it.each([
    [60, 0],
    [59.94, 4],
  ])('has on a noisy %d Hz screen at most %d uneven frames a minute', (refreshHz, most) => {
    const { clock } = lockedPage({ refreshHz, noiseMs: noise(1) });
    const realTimes = [];
    everyFrame(() => realTimes.push(clock.now()));
    clock.advance(60_000);
    const uneven = gaps(realTimes).filter((ms) => Math.abs(ms - STEP_MS) > 1);
    expect(uneven.length).toBeLessThanOrEqual(most);
  });

  it('sleeps through the refreshes that it will not use', () => {
    const page = lockedPage({ refreshHz: 240, lateFrames: 'at-once' }, 30);
    animate();
    page.clock.advance(5000);
    page.callbacks = 0;
    page.clock.advance(10_000);
    expect(page.callbacks).toBeLessThan(2400 / 2);
  });

  it('asks the browser for nothing while the page asks for nothing, and owes it nothing after', () => {
    const { clock } = lockedPage();
    requestAnimationFrame(() => {});
    clock.advance(205);
    expect(clock.pending).toBe(0);
    const times = animate();
    clock.advance(STEP_MS);
    expect(times).toEqual([expect.closeTo(200 + STEP_MS, 6)]);
  });

  it('holds a loop that asks for each frame from a timer', () => {
    const { clock } = lockedPage({ refreshHz: 144 });
    const times = [];
    const frame = (timeMs) => {
      times.push(timeMs);
      setTimeout(() => requestAnimationFrame(frame), 0);
    };
    frame(0);
    expect(growth(clock, times, 10_000)).toBe(600);
  });

  it('never runs a callback twice on one frame, when it comes to a running page', () => {
    const { clock } = openPage();
    const running = animate();
    clock.advance(100);
    lock(clock);
    requestAnimationFrame(() => {});
    clock.advance(500);
    expect(notOneStep(running)).toEqual([]);
  });

  it('catches up after a hitch', () => {
    const { clock } = lockedPage();
    const times = animate();
    clock.advance(1000);
    clock.work(200);
    clock.advance(800);
    expect([times.length, notOneStep(times)]).toEqual([120, []]);
  });

  it('drops time away, and keeps the date true', () => {
    const { clock } = lockedPage();
    const times = animate();
    clock.advance(1000);
    clock.work(3_600_000);
    expect(growth(clock, times, 1000)).toBeLessThanOrEqual(61);
    expect(notOneStep(times)).toEqual([]);
    expect(performance.now()).toBeCloseTo(times.at(-1));
    expect(Date.now()).toBe(EPOCH_MS + 3_602_000);
  });

  it('still draws 14 times a second when a step costs more than it covers', () => {
    const { clock } = lockedPage();
    const times = animate();
    const frameEnds = new Set();
    everyFrame(() => {
      clock.work(20);
      setTimeout(() => frameEnds.add(clock.now()), 0);
    });
    clock.advance(10_000);
    expect(frameEnds.size).toBeGreaterThanOrEqual(140);
    expect(times.length / 600).toBeGreaterThan(0.7);
    expect(notOneStep(times)).toEqual([]);
  });

  it('reports an error in one callback, and runs the rest', () => {
    const { clock, errors } = lockedPage({ refreshHz: 30 });
    requestAnimationFrame(() => {
      throw new Error('boom');
    });
    const times = animate();
    clock.advance(1000);
    expect([errors, times.length]).toEqual([[new Error('boom')], 59]);
  });

  it('cancels a callback from before, during or after the lock, and from the same step', () => {
    const { clock } = openPage();
    const never = vi.fn();
    const earlier = requestAnimationFrame(never);
    const held = lock(clock);
    cancelAnimationFrame(earlier);
    cancelAnimationFrame(requestAnimationFrame(never));
    requestAnimationFrame(() => cancelAnimationFrame(sibling));
    const sibling = requestAnimationFrame(never);
    clock.advance(100);
    const outliving = requestAnimationFrame(never);
    held.stop();
    cancelAnimationFrame(outliving);
    clock.advance(100);
    expect(never).not.toHaveBeenCalled();
  });

  it('locks the prefixed functions too, and frees a copy of them when it stops', () => {
    const { clock } = openPage({ refreshHz: 120 });
    vi.stubGlobal('webkitRequestAnimationFrame', requestAnimationFrame);
    const held = lock(clock);
    const request = globalThis.webkitRequestAnimationFrame;
    const times = [];
    request(function frame(timeMs) {
      times.push(timeMs);
      request(frame);
    });
    expect(growth(clock, times, 1000)).toBe(60);
    held.stop();
    expect(growth(clock, times, 1000)).toBe(120);
  });

  it('leaves the page as it was once the last lock has stopped', () => {
    const { clock } = openPage({ refreshHz: 120 });
    const globals = () => [
      requestAnimationFrame,
      cancelAnimationFrame,
      performance.now,
      Date,
      Date.now,
      Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp'),
    ];
    const before = globals();
    const [first, second] = [lock(clock), lock(clock)];
    const times = animate();
    first.stop();
    first.stop();
    expect(growth(clock, times, 1000)).toBe(60);
    second.stop();
    expect(growth(clock, times, 1000)).toBe(120);
    expect(globals()).toEqual(before);
  });

  it('names what is wrong', () => {
    expect(() => lockFrames(60)).toThrow('needs requestAnimationFrame');
    lockedPage();
    for (const rate of [0, -1, Number.NaN, Infinity, '60', null]) {
      expect(() => lockFrames(rate)).toThrow('rate must be a number from 1 to 1000');
    }
    expect(() => lockFrames(30)).toThrow('already locked at a rate of 60');
  });
});

describe("a locked page's clocks", () => {
  it.each([20, 60, 144])('agree with the step on %d Hz', (refreshHz) => {
    const { clock } = lockedPage({ refreshHz });
    const errorsMs = [];
    everyFrame((timeMs) => {
      const date = new Date();
      const readings = [performance.now(), Date.now() - EPOCH_MS, date - EPOCH_MS];
      errorsMs.push(...readings.map((ms) => Math.abs(ms - timeMs)));
    });
    clock.advance(2000);
    expect(Math.max(...errorsMs)).toBeLessThan(1.5);
    expect([new Date(5).getTime(), new Date().constructor]).toEqual([5, Date]);
  });

  it.each([20, 60, 75, 144])('never go back on %d Hz, wherever they are read', (refreshHz) => {
    const { clock, lock } = lockedPage({ refreshHz, noiseMs: noise(0.5) });
    const [nows, dates] = [[], []];
    const read = () => nows.push(performance.now()) && dates.push(Date.now());
    const poll = () => read() && setTimeout(poll, 3);
    everyFrame(read);
    poll();
    for (const stallMs of [0, 100, 5000]) {
      clock.work(stallMs);
      clock.advance(1003);
    }
    lock.stop();
    read();
    clock.advance(100);
    expect([...gaps(nows), ...gaps(dates)].filter((ms) => ms < 0)).toEqual([]);
  });

  it('never go back when the lock stops in a step that ran early', () => {
    const { clock, lock } = lockedPage({ refreshHz: 144 });
    const readings = [];
    everyFrame((timeMs) => {
      if (readings.length > 0 || timeMs < clock.now() + 2) return;
      readings.push(performance.now());
      lock.stop();
      readings.push(performance.now());
    });
    clock.advance(1000);
    expect(gaps(readings)).toEqual([0]);
  });

  it('run on inside a step, so that a wait for them ends', () => {
    const { clock } = lockedPage();
    const spentMs = [];
    requestAnimationFrame(() => {
      const startMs = performance.now();
      clock.work(5);
      spentMs.push(performance.now() - startMs);
    });
    clock.advance(100);
    expect(spentMs).toEqual([expect.closeTo(4)]);
  });

  it.each([
    ['timestamp', (timeMs) => timeMs],
    ['clock', () => performance.now()],
  ])("let every step past a game's own cap, which reads its %s", (_name, read) => {
    const { clock } = lockedPage({ refreshHz: 144 });
    const times = [];
    everyFrame((timeMs) => {
      clock.work(times.length % 2 ? 0.1 : 0.3);
      times.push(read(timeMs));
    });
    clock.advance(10_000);
    expect(gaps(times).filter((ms) => ms < 1000 / 60)).toEqual([]);
  });

  it('keep time away that the page has seen go by, so that frames are not stamped in its past', () => {
    const { clock } = lockedPage();
    const times = animate();
    clock.advance(1000);
    clock.work(5000);
    const seenMs = performance.now();
    clock.advance(1);
    expect(times.at(-1)).toBeCloseTo(seenMs);
  });

  it("stamp events on the frames' clock after time away", () => {
    const { clock } = openPage();
    vi.stubGlobal(
      'Event',
      class {
        madeMs = clock.now();
        get timeStamp() {
          return this.madeMs;
        }
      },
    );
    lock(clock);
    const times = animate();
    clock.advance(1000);
    clock.work(5000);
    clock.advance(1000);
    expect(new Event('keydown').timeStamp).toBeCloseTo(times.at(-1));
  });
});

describe('a locked page with a cap', () => {
  it.each([
    [30, 'before'],
    [30, 'after'],
    [45, 'after'],
    [2, 'before'],
    [Infinity, 'before'],
  ])('keeps its speed at %d FPS, when the cap came %s', (maxFps, order) => {
    const { clock } = openPage({ refreshHz: 144, lateFrames: 'at-once' });
    const early = order === 'before' && capFrames(maxFps);
    const held = lock(clock);
    const cap = early || capFrames(maxFps);
    const drawn = [];
    everyFrame(() => drawn.at(-1) === clock.now() || drawn.push(clock.now()));
    const times = animate();
    clock.advance(3100);
    const framesBefore = drawn.length;
    expect(Math.abs(growth(clock, times, 10_000) - 600)).toBeLessThanOrEqual(2);
    expect(drawn.length - framesBefore).toBeCloseTo(10 * Math.min(maxFps, 60), -0.5);

    held.stop();
    clock.advance(1000);
    expect(growth(clock, times, 10_000)).toBeCloseTo(10 * Math.min(maxFps, 144), -0.5);
    cap.stop();
    expect(growth(clock, times, 1000)).toBeCloseTo(144, -0.5);
  });

  it("runs a LoopLab loop at the loop's own tick rate", () => {
    const { clock } = lockedPage({ refreshHz: 144 });
    capFrames(20);
    const ticks = [];
    createLoop({ tickRate: 100, update: (dt) => ticks.push(dt) }).start();
    clock.advance(1010);
    expect(growth(clock, ticks, 10_000)).toBeCloseTo(1000, -0.5);
  });
});

describe('promises on a locked page', () => {
  /** A browser that settles promises after each frame callback. */
  function settlingPage(refreshHz) {
    const { clock } = openPage();
    const waiting = new Map();
    let lastHandle = 0;
    vi.stubGlobal('requestAnimationFrame', (callback) => {
      waiting.set(++lastHandle, callback);
      return lastHandle;
    });
    vi.stubGlobal('cancelAnimationFrame', (handle) => waiting.delete(handle));
    lock(clock);
    return async function play(seconds) {
      for (let refresh = 0; refresh < seconds * refreshHz; refresh++) {
        clock.advance(1000 / refreshHz);
        for (const [handle, callback] of [...waiting]) {
          if (waiting.delete(handle)) callback(clock.now());
          await settle();
        }
      }
    };
  }

  it.each([
    [15, Infinity],
    [30, Infinity],
    [144, Infinity],
    [60, 20],
  ])('let a loop on await keep its speed on %d Hz, capped at %d', async (refreshHz, maxFps) => {
    const play = settlingPage(refreshHz);
    if (maxFps < Infinity) capFrames(maxFps);
    const times = [];
    (async () => {
      for (;;) times.push(await new Promise(requestAnimationFrame));
    })();
    await play(1);
    const before = times.length;
    await play(2);
    expect([times.length - before, notOneStep(times)]).toEqual([120, []]);
  });

  it('settle between two callbacks, and between two steps of one refresh', async () => {
    const play = settlingPage(20);
    let order = '';
    for (const name of 'ab') {
      everyFrame(() => {
        order += name;
        Promise.resolve().then(() => (order += name.toUpperCase()));
      });
    }
    await play(1);
    expect(order).toBe('aAbB'.repeat(58));
  });
});

describe('the classic script', () => {
  it.each([
    [undefined, 60],
    ['30', 30],
  ])('with a data-rate of %s locks the page at %d', (rate, steps) => {
    const clock = new TestClock({ refreshHz: 120 });
    const page = {
      requestAnimationFrame: clock.display.request,
      cancelAnimationFrame: clock.display.cancel,
      setTimeout: (callback, delayMs) => clock.setTimer(callback, delayMs),
      clearTimeout: (cancel) => cancel(),
      performance: { now: () => clock.now() },
      document: { currentScript: { dataset: { rate } } },
      Event: class {},
      frames: [],
    };
    const game = '(function frame() { requestAnimationFrame(frame); frames.push(0); })();';
    runInNewContext(script + game, page);
    clock.advance(1000);
    expect(growth(clock, page.frames, 1000)).toBe(steps);
  });

  it('says what it is, and minified is at most 5 kB gzipped', async () => {
    const minified = await bundleForPage('src/loop/lock/script.ts', { minify: true });
    for (const text of [script, minified]) expect(text).toMatch(/^\/\*! LoopLab/);
    expect(gzipSync(minified).length).toBeLessThanOrEqual(5000);
  });
});
