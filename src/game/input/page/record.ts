import { MOST_PADS, PAD_AXES, PAD_BUTTONS } from '../gamepad.ts';
import type { InputEvent } from '../script.ts';

/** Each recorded move costs a real frame in every run of a check. */
const MOVE_INTERVAL_MS = 100;
/** Turns are added up over this time, and sticks are read this often. */
const TURN_INTERVAL_MS = 50;
/** A stick at rest trembles by less than a step. */
const PAD_STEPS = 20;
/** In the order of their bits in `buttons`. */
const BUTTONS = [{}, { button: 'right' }, { button: 'middle' }] as const;

type Untimed<Event = InputEvent> = Event extends unknown ? Omit<Event, 'atMs'> : never;

interface InputSink {
  add(event: Untimed): void;
  /** True at most once in `intervalMs` for each `kind`. */
  isDue(kind: string, intervalMs: number): boolean;
}

/**
 * Passes what the player does to `report`. Returns a function to call on each frame, for the
 * devices that are read rather than heard.
 */
export function recordInput(now: () => number, report: (event: InputEvent) => void): () => void {
  const lastMs = new Map<string, number>();
  const sink: InputSink = {
    add: (event) => report({ atMs: Math.round(now()), ...event }),
    isDue: (kind, intervalMs) => {
      if (now() - (lastMs.get(kind) ?? -Infinity) < intervalMs) return false;
      lastMs.set(kind, now());
      return true;
    },
  };
  recordKeys(sink);
  recordMouse(sink);
  recordTouches(sink);
  const polls = [recordTurns(sink), recordGamepads(sink)];
  return () => {
    for (const poll of polls) poll();
  };
}

function listen<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
): void {
  const options = { capture: true, passive: true };
  addEventListener(name, (event) => event.isTrusted && listener(event), options);
}

function placeOf({ clientX, clientY }: MouseEvent | Touch): { x: number; y: number } {
  return { x: Math.round(clientX), y: Math.round(clientY) };
}

function recordKeys({ add }: InputSink): void {
  for (const type of ['keydown', 'keyup'] as const) {
    listen(type, ({ repeat, code }) => repeat || add({ type, key: code }));
  }
}

function recordMouse({ add, isDue }: InputSink): void {
  let held = 0;
  const note = (event: PointerEvent): void => {
    if (event.pointerType === 'touch') return;
    // A second button comes as a move, so the buttons are compared.
    const changed = held ^ event.buttons;
    held = event.buttons;
    for (const [bit, which] of BUTTONS.entries()) {
      const type = held & (1 << bit) ? 'pointerdown' : 'pointerup';
      if (changed & (1 << bit)) add({ type, ...placeOf(event), ...which });
    }
    if (!changed && !document.pointerLockElement && isDue('move', MOVE_INTERVAL_MS)) {
      add({ type: 'pointermove', ...placeOf(event) });
    }
  };
  for (const name of ['pointerdown', 'pointerup', 'pointermove'] as const) listen(name, note);
}

function recordTouches({ add, isDue }: InputSink): void {
  /** By finger. A browser's own numbers for touches can grow without end. */
  const identifiers: (number | undefined)[] = [];
  for (const name of ['touchstart', 'touchmove', 'touchend', 'touchcancel'] as const) {
    const type = name === 'touchcancel' ? 'touchend' : name;
    listen(name, ({ changedTouches }) => {
      for (const touch of changedTouches) {
        const wanted = type === 'touchstart' ? undefined : touch.identifier;
        const index = [...identifiers, wanted].indexOf(wanted);
        identifiers[index] = type === 'touchend' ? undefined : touch.identifier;
        if (type === 'touchmove' && !isDue(`finger ${index}`, MOVE_INTERVAL_MS)) continue;
        add({ type, finger: index + 1, ...placeOf(touch) });
      }
    });
  }
}

function recordTurns({ add, isDue }: InputSink): () => void {
  const turns = new Map<'wheel' | 'look', { dx: number; dy: number }>();
  const turn = (type: 'wheel' | 'look', x: number, y: number): void => {
    const { dx = 0, dy = 0 } = turns.get(type) ?? {};
    if (x || y) turns.set(type, { dx: dx + x, dy: dy + y });
  };
  listen('wheel', ({ deltaX, deltaY }) => turn('wheel', deltaX, deltaY));
  listen('pointermove', ({ movementX, movementY }) => {
    if (document.pointerLockElement) turn('look', movementX, movementY);
  });
  return () => {
    for (const [type, { dx, dy }] of turns) {
      if (!isDue(type, TURN_INTERVAL_MS)) continue;
      add({ type, dx: Math.round(dx), dy: Math.round(dy) });
      turns.delete(type);
    }
  };
}

function recordGamepads({ add, isDue }: InputSink): () => void {
  const recorded = new Map<string, number>();
  const note = (pad: number, control: string, exact: number = 0): void => {
    const name = `${pad} ${control}`;
    const value = Math.round(exact * PAD_STEPS) / PAD_STEPS;
    if (value === (recorded.get(name) ?? 0)) return;
    // A press or a release is never put off.
    if (!Number.isInteger(value) && !isDue(name, TURN_INTERVAL_MS)) return;
    recorded.set(name, value);
    add({ type: 'gamepad', pad, control, value });
  };
  return () => {
    const pads = navigator.getGamepads();
    for (let pad = 1; pad <= MOST_PADS; pad++) {
      const { buttons = [], axes = [] } = pads[pad - 1] ?? {};
      for (const [at, name] of PAD_BUTTONS.entries()) note(pad, name, buttons[at]?.value);
      for (const [at, name] of PAD_AXES.entries()) note(pad, name, axes[at]);
    }
  };
}
