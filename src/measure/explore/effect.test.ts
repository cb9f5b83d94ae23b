import { expect, test } from 'vitest';
import { Sums } from '../instruments/digest/sums.ts';
import { Activity } from './activity.ts';
import { effectOf } from './effect.ts';
import { pressOf } from './moves.ts';
import { RunPair } from './run-pair.ts';
import { playsInSteps } from './steps.ts';
import { Tester } from './tester.ts';

/** Stands for a run in a browser. `game()` gives a function that draws one frame at 30 Hz. */
function fakeRun(game) {
  const [clock, frame, held, pointer] = [{ nowMs: 0 }, game(), new Set(), { x: 0, y: 0 }];
  const sums = new Sums(clock, 1);
  let [events, frames] = [[], 0];
  const draw = (kind, ...values) => sums.add(kind, values);
  return {
    run: { schedule: (more) => events.push(...more) },
    async sampleAt(endMs) {
      while (((frames + 1) * 100) / 3 <= endMs) {
        clock.nowMs = (++frames * 100) / 3;
        const due = events.filter(({ atMs }) => atMs < clock.nowMs);
        events = events.filter((event) => !due.includes(event));
        for (const { type, key, x, y } of due) {
          if (key) held[type === 'keydown' ? 'add' : 'delete'](key);
          else Object.assign(pointer, { x, y });
        }
        const pressed = due.find(({ type }) => type === 'keydown')?.key;
        draw('box', clock.nowMs / 10);
        frame({ draw, held, pressed, pointer, now: clock.nowMs });
      }
      const taken = new Map(sums.take().map(([kind, timed]) => [kind, new Map(timed)]));
      return { activity: new Activity([], taken.keys()), sums: taken };
    },
  };
}

const testerOf = (game) => Tester.start(new RunPair({}, fakeRun(game), fakeRun(game)), 300);
const typeOf = async (game, move, isRepeat = false) =>
  (await effectOf(await testerOf(game), move, { isRepeat, mayBeAnyKey: false })).type;

const DOWN = pressOf('ArrowDown', 'steer');
const SPACE = pressOf('Space', 'confirm');
const STEPS = { ArrowDown: 1, ArrowUp: -1 };

/** `placeOf` gives the cursor's place from the item, the time since it was chosen, and its last place. */
const menu =
  (placeOf, items = 3) =>
  () => {
    let [item, chosenMs, place] = [0, 0, 0];
    return ({ draw, pressed, now }) => {
      if (STEPS[pressed]) [item, chosenMs] = [(item + items + STEPS[pressed]) % items, now];
      place = placeOf({ item, sinceMs: now - chosenMs, place, now });
      draw('box', place);
    };
  };

const CURSORS = {
  jumps: ({ item }) => 50 * item,
  bobs: ({ item, now }) => 50 * item + Math.sin(now / 99),
  'eases slowly': ({ item, place }) => place + (50 * item - place) * 0.1,
  'throbs from when it moved': ({ item, sinceMs }) => 50 * item + 4 * Math.sin(sinceMs / 99),
  'blinks from when it moved': ({ item, sinceMs }) => (sinceMs % 500 < 250 ? 50 * item : -99),
  'sways more on each item': ({ item, now }) => item * Math.sin(now / 99),
};

test.each(Object.entries(CURSORS))('a cursor that %s is not play', async (_name, placeOf) => {
  expect(await typeOf(menu(placeOf), DOWN)).toBe('step');
  expect(await playsInSteps(await testerOf(menu(placeOf, 8)), DOWN)).toBe(false);
});

test('a piece that steps to more places than a menu has is play', async () => {
  expect(await playsInSteps(await testerOf(menu(CURSORS.jumps, 30)), DOWN)).toBe(true);
});

test('a cursor among the letters of a name is not play, though it has many places', async () => {
  const keyboard = () => {
    const cursor = menu(CURSORS.jumps, 26)();
    return (frame) => {
      for (const letter of 'ABCDEFGHIJKLMNOPQRSTUVWXYZ') frame.draw(`text ${letter}`);
      cursor(frame);
    };
  };
  expect(await playsInSteps(await testerOf(keyboard), DOWN)).toBe(false);
});

test('a step that later leads to a crash is play', async () => {
  const lanes = () => {
    let lane = 0;
    return ({ draw, pressed, now }) => {
      if (pressed) lane = 1 - lane;
      draw('box', lane * 50);
      if (lane === 1 && now > 3000) draw('text Bang');
    };
  };
  expect(await playsInSteps(await testerOf(lanes), SPACE)).toBe(true);
});

test('a key that moves something for as long as it is held is a control', async () => {
  const runner = () => {
    let y = 0;
    return ({ draw, held }) => {
      y += 3 * held.has('ArrowDown');
      draw('box', y);
    };
  };
  expect(await typeOf(runner, DOWN)).toBe('control');
});

const jumper = (jumps) => () => {
  let [jumpMs, left] = [-999, jumps];
  return ({ draw, pressed, now }) => {
    if (pressed && left-- > 0) jumpMs = now;
    draw('box', Math.sin(Math.PI * Math.min(1, (now - jumpMs) / 500)));
  };
};

test('a jump is a control, but a flourish that comes only once is not', async () => {
  expect([await typeOf(jumper(9), SPACE), await typeOf(jumper(1), SPACE)]).toEqual([
    'control',
    'motion',
  ]);
});

test('a key that sets something going is a control only once it has done so before', async () => {
  const launcher = () => {
    let [x, speed] = [0, 0];
    return ({ draw, pressed }) => {
      if (pressed) speed++;
      x += speed;
      draw('box', x);
    };
  };
  expect([await typeOf(launcher, SPACE), await typeOf(launcher, SPACE, true)]).toEqual([
    'motion',
    'control',
  ]);
});

test('a key that replaces a title leads to a screen, whatever moves there', async () => {
  const titled = () => {
    let startMs = 0;
    return ({ draw, pressed, now }) => {
      if (pressed) startMs ||= now;
      draw(startMs ? 'hero' : 'title', startMs && now - startMs);
    };
  };
  expect(await typeOf(titled, DOWN, true)).toBe('screen');
});

test('a paddle follows the pointer as a control, and a drawn pointer does not', async () => {
  const aim = {
    action: 'move:100,100..400,100',
    crosswise: { action: 'move:400,100..400,400' },
    forMs: 500,
    role: 'aim',
  };
  const following =
    (...axes) =>
    () =>
    ({ draw, pointer }) =>
      draw('box', ...axes.map((axis) => pointer[axis]));
  expect([await typeOf(following('x'), aim), await typeOf(following('x', 'y'), aim)]).toEqual([
    'control',
    'noted',
  ]);
});

test('what differs between two runs by itself is not put down to a key', async () => {
  const restless =
    () =>
    ({ draw }) =>
      draw('noise', Math.random());
  expect(await typeOf(restless, DOWN)).toBe('none');
});
