// Whether the user's own input plays the game. Its presses are put to the same test as the explorer's.

import { describeInput, type InputEvent, type InputScript, parseAction } from '../../game/input.ts';
import { INPUT_IGNORED, NOT_LISTENING, type Play, TOLD_TO_WATCH, unplayed } from '../play.ts';
import { Choices } from './choices.ts';
import { CodeMap } from './coverage.ts';
import { type Effect, effectOf } from './effect.ts';
import { DRAG_MS, directionsOf, isSameMove, type Move, PRESS_MS, pressOf } from './moves.ts';
import { withRunPair } from './run-pair.ts';
import { type ExploredGame, withSampledRun } from './sampled-run.ts';
import { playsInSteps } from './steps.ts';
import { Tester } from './tester.ts';

/** Each test loads the game twice. */
const MOST_TESTS = 10;
/** A press this long is tested in its middle too, since the game may start while it is held. */
const LONG_HOLD_MS = 800;
/** From a press that may have been a jump until it can be made again. */
const REPEAT_AFTER_MS = 700;
/** A click this far off hits the same button of a menu, but sends a hero to another place. */
const BESIDE_PX = 3;

/** A move of the user's, and the input that comes before it. */
export interface Press {
  move: Move;
  atMs: number;
  /** The same move comes earlier too. */
  isRepeat: boolean;
}

/** With `mayOnlyWatch`, input that does no more than get past a screen is enough. */
export async function judgeGivenInput(
  game: ExploredGame,
  input: InputScript,
  seconds: number,
  mayOnlyWatch: boolean,
): Promise<Play> {
  const test = <Value>({ atMs }: Press, use: (tester: Tester) => Promise<Value>): Promise<Value> =>
    withRunPair(game, inputBefore(input, atMs), async (pair) =>
      use(await Tester.start(pair, atMs)),
    );
  const seen = new Set<Effect['type']>();
  const queue = pressesToTest(input, seconds * 1000);
  let isListening = true;

  for (const press of queue.slice(0, MOST_TESTS)) {
    const { move } = press;
    let type = await test(press, async (tester) => {
      const effect = await effectOfPress(tester, press);
      if (effect !== 'none') isListening &&= (await tester.choices()).isListening;
      const hasActed = effect === 'step' || effect === 'motion' || effect === 'addition';
      return hasActed && (await tester.isWholeGame()) ? 'control' : effect;
    });
    if (type === 'step' && !seen.has('step') && move.role !== 'aim') {
      if (await test(press, (tester) => playsInSteps(tester, move))) type = 'control';
    }
    if ((type === 'motion' || type === 'addition') && !press.isRepeat && isListening) {
      const again = await test(press, async (tester) => {
        // A hero who goes where the player clicks would not move for the same click twice.
        await tester.make({ ...move, action: move.larger ?? move.action }, 'both');
        await tester.rest(REPEAT_AFTER_MS);
        return effectOfPress(tester, { ...press, isRepeat: true });
      });
      if (again === 'control') type = again;
    }
    if (type === 'control') {
      return {
        kind: 'played',
        summary: `${move.name} at ${press.atMs / 1000} s acts on the game.`,
      };
    }
    seen.add(type);
  }

  if ([...seen].every((type) => type === 'none' || type === 'noted')) return INPUT_IGNORED;
  if (mayOnlyWatch) return TOLD_TO_WATCH;
  if (!isListening) return NOT_LISTENING;
  return unplayed('The input only got past a screen, paused the game or moved about in a menu.');
}

/** For a game that gets no input, and may not be explored. */
export function judgeNoInput(
  game: ExploredGame,
  input: InputScript,
  seconds: number,
): Promise<Play> {
  return withSampledRun(game, { input, map: new CodeMap() }, async (sampled) => {
    await sampled.run.playUntil(seconds * 1000);
    return new Choices(await sampled.ui(), []).isListening
      ? unplayed(
          'It listens for input and was given none. With the network open, only --explore looks for some.',
        )
      : NOT_LISTENING;
  });
}

async function effectOfPress(tester: Tester, { move, isRepeat }: Press): Promise<Effect['type']> {
  // A script has the pointer's places one by one, which show less than a sweep does.
  const moves = move.role === 'aim' ? (await tester.choices()).aiming() : [move];
  let type: Effect['type'] = 'none';
  for (const one of moves) {
    const effect = await effectOf(tester, one, { isRepeat, mayBeAnyKey: false });
    if (effect.type !== 'none') type = effect.type;
    if (type === 'control' || !effect.isOver) break;
  }
  return type;
}

/** A few presses of each of a script's moves, those first that are likeliest to be controls. */
export function pressesToTest(input: InputScript, endMs: number): Press[] {
  const groups: { move: Move; heldMs: number; times: number[] }[] = [];
  for (const action of describeInput(input)) {
    const events = parseAction(action);
    const [fromMs = 0, toMs = 0] = [events[0]?.atMs, events.at(-1)?.atMs];
    if (fromMs >= endMs) continue;
    const heldMs = Math.min(toMs, endMs) - fromMs;
    const move = moveOf(action.slice(0, action.lastIndexOf('@')), heldMs);
    const group = groups.find((one) => isSameMove(one.move, move)) ?? { move, heldMs, times: [] };
    if (group.times.length === 0) groups.push(group);
    group.heldMs = Math.max(group.heldMs, heldMs);
    group.times.push(fromMs, ...(heldMs >= LONG_HOLD_MS ? [fromMs + Math.round(heldMs / 2)] : []));
  }
  const rank = ({ role }: Move): number => ['steer', 'drag', 'confirm', 'aim'].indexOf(role);
  const rows = groups
    .toSorted((a, b) => rank(a.move) - rank(b.move) || b.heldMs - a.heldMs)
    .map(({ move, times }) => {
      const [last, middle] = [times.length - 1, Math.floor(times.length / 2)];
      // The first press of a button often starts the game.
      const order = move.role === 'confirm' ? [1, middle, last, 2, 0] : [0, middle, last, 1];
      return [...new Set(order)].flatMap((at) => {
        const atMs = times[at];
        return atMs === undefined ? [] : { move, atMs, isRepeat: at > 0 };
      });
    });
  return [0, 1, 2, 3, 4].flatMap((column) => rows.flatMap((row) => row[column] ?? []));
}

function moveOf(action: string, heldMs: number): Move {
  const analogue = { forMs: DRAG_MS, role: 'drag' } as const;
  if (action.startsWith('move:'))
    return { ...analogue, action: 'move', name: 'The mouse', role: 'aim' };
  if (action.startsWith('look:'))
    return { ...analogue, action: 'look:200,50', larger: 'look:300,80', name: 'Looking around' };
  if (action.startsWith('wheel:'))
    return { ...analogue, action: 'wheel:0,300', larger: 'wheel:0,500', name: 'The wheel' };
  const forMs = Math.min(PRESS_MS, Math.max(1, heldMs));
  if (action.includes('..')) {
    const isSwipe = heldMs < DRAG_MS;
    return { ...(isSwipe ? { forMs, role: 'confirm' } : analogue), action, name: 'A drag' };
  }
  const press = { ...pressOf(action, 'confirm'), forMs };
  if (/\d,/.test(action)) {
    const larger = action.replace(/\d+(?=(\.\d+)?,)/, (x) => `${Number(x) + BESIDE_PX}`);
    return { ...press, larger, name: `A click on ${action}` };
  }
  const steers = directionsOf(press).length > 1 || /^pad\d?:(Left|Right)[XY]/.test(action);
  return steers ? { ...press, role: 'steer' } : press;
}

/** A script up to `atMs`, by when all that it holds down has been let go. */
export function inputBefore(input: InputScript, atMs: number): InputScript {
  const events = input.events.filter((event) => event.atMs < atMs);
  const releases = new Map<string, InputEvent | undefined>();
  const letGo = { atMs: Math.max(events.at(-1)?.atMs ?? 0, atMs - 100) };
  for (const event of events) {
    const isDown = /down|start|move/.test(event.type);
    if ('key' in event) {
      releases.set(event.key, isDown ? { ...event, ...letGo, type: 'keyup' } : undefined);
    } else if ('finger' in event) {
      releases.set(
        `${event.finger}`,
        isDown ? { ...event, ...letGo, type: 'touchend' } : undefined,
      );
    } else if (event.type === 'pointerdown' || event.type === 'pointerup') {
      releases.set(
        `${event.button}`,
        isDown ? { ...event, ...letGo, type: 'pointerup' } : undefined,
      );
    } else if (event.type === 'gamepad') {
      releases.set(event.pad + event.control, { ...event, ...letGo, value: 0 });
    }
  }
  return { ...input, events: [...events, ...[...releases.values()].flatMap((one) => one ?? [])] };
}
