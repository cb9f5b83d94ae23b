import { InputError } from '../../common/input-error.ts';
import { findControl, MOST_PADS, PAD_AXES, PAD_BUTTONS } from './gamepad.ts';
import { findKey } from './keys.ts';
import { type InputEvent, MAX_SECONDS, MOST_FINGERS, TAP_MS } from './script.ts';

/** A drag or a turn is made in steps of this length. */
const STEP_MS = 100;
const PAIR = /^(-?\d{1,4}(?:\.\d+)?)\s*,\s*(-?\d{1,4}(?:\.\d+)?)$/;

/** When an action starts and, if it says, when it ends. */
interface When {
  atMs: number;
  endMs: number | undefined;
}

interface PagePoint {
  x: number;
  y: number;
}

/** Each reads what follows its name and a colon. `nth` is the number after the name, or 1. */
const DEVICES = new Map<string, (what: string, when: When, nth: number) => InputEvent[]>([
  ['right', (what, when) => click(what, when, { button: 'right' })],
  ['middle', (what, when) => click(what, when, { button: 'middle' })],
  ['move', (what, when) => move(what, when)],
  ['wheel', (what, when) => turn('wheel', what, when)],
  ['look', (what, when) => turn('look', what, when)],
  ['touch', touch],
  ['pad', gamepad],
]);

/** Reads typed actions with spaces or line breaks between them. */
export function parseActions(text: string): InputEvent[] {
  return text.split(/\s+/).filter(Boolean).flatMap(parseAction);
}

/** Reads any one action, such as `Space@1s`, `640,360@1s` or `pad:LeftX=-1@1s-2s`. */
export function parseAction(text: string): InputEvent[] {
  const [what, when] = splitAction(text, 'Space@1s, ArrowRight@1s-3s or 640,360@1s');
  const [, name, nth, rest = ''] = /^([a-z]+)(\d*):\s*(.*)$/i.exec(what) ?? [];
  if (!name) return /^-?[\d.]+\s*,/.test(what) ? click(what, when) : press(what, when);
  const device = DEVICES.get(name.toLowerCase());
  if (device && (!nth || device === touch || device === gamepad)) {
    return device(rest, when, Number(nth || 1));
  }
  const names = [...DEVICES.keys()].map((one) => `${one}:`).join(' ');
  throw new InputError(`"${name}${nth}:" is not a kind of input. Use one of ${names}`);
}

/** Reads `Space@1s`, or `ArrowRight@1s-2.5s` to hold the key down. */
export function parsePress(text: string): InputEvent[] {
  return press(...splitAction(text, 'Space@1s or ArrowRight@1s-3s'));
}

/** Reads `640,360@1s`, or `640,360@1s-2s` to hold the button down. */
export function parseClick(text: string): InputEvent[] {
  return click(...splitAction(text, '640,360@1s'));
}

function splitAction(text: string, example: string): [string, When] {
  const parts = /^(.+)@(\d*\.?\d+)(m?s)?(?:-(\d*\.?\d+)(m?s)?)?$/.exec(text.trim());
  if (!parts) throw new InputError(`"${text}" should read like ${example}.`);
  const [, what = '', from = '', fromUnit, to, toUnit] = parts;
  const toMs = (value: string, unit?: string): number =>
    Number(unit === 'ms' ? value : `${value}e3`);
  const when = {
    atMs: toMs(from, fromUnit ?? toUnit),
    endMs: to ? toMs(to, toUnit ?? fromUnit) : undefined,
  };
  if (releaseMs(when) <= when.atMs) throw new InputError(`"${text}" must end after it starts.`);
  if (releaseMs(when) > MAX_SECONDS * 1000) {
    throw new InputError(
      `"${text}" is past the limit of ${MAX_SECONDS} s. A time without a unit is in seconds.`,
    );
  }
  return [what.trim(), when];
}

function releaseMs({ atMs, endMs }: When): number {
  return endMs ?? atMs + TAP_MS;
}

function press(name: string, when: When): InputEvent[] {
  const key = findKey(name)?.code;
  if (!key) {
    throw new InputError(
      `"${name}" is not a key. Use a name such as Space, Enter, ArrowLeft or W.`,
    );
  }
  return [
    { atMs: when.atMs, type: 'keydown', key },
    { atMs: releaseMs(when), type: 'keyup', key },
  ];
}

function click(what: string, when: When, which?: { button: 'middle' | 'right' }): InputEvent[] {
  const { start, moves, end } = stroke(what, when);
  return [
    { type: 'pointermove', ...start },
    { type: 'pointerdown', ...start, ...which },
    ...moves.map((step) => ({ type: 'pointermove' as const, ...step })),
    { type: 'pointerup', ...end, ...which },
  ];
}

function move(what: string, when: When): InputEvent[] {
  const { start, moves } = stroke(what, when);
  return [start, ...moves].map((step) => ({ type: 'pointermove', ...step }));
}

function touch(what: string, when: When, finger: number): InputEvent[] {
  if (finger < 1 || finger > MOST_FINGERS) {
    throw new InputError(`There is no touch${finger}. Fingers go from 1 to ${MOST_FINGERS}.`);
  }
  const { start, moves, end } = stroke(what, when);
  return [
    { type: 'touchstart', finger, ...start },
    ...moves.map((step) => ({ type: 'touchmove' as const, finger, ...step })),
    { type: 'touchend', finger, ...end },
  ];
}

/** All at once, or spread over the time given. */
function turn(type: 'wheel' | 'look', what: string, when: When): InputEvent[] {
  const { x, y } = pair(what, 'a distance', '0,120');
  const times = when.endMs === undefined ? [when.atMs] : stepTimes(when);
  // Browsers report whole pixels, so the remainder is carried from step to step.
  const part = (whole: number, step: number): number =>
    Math.round((whole * (step + 1)) / times.length) - Math.round((whole * step) / times.length);
  return times.map((atMs, step) => ({ atMs, type, dx: part(x, step), dy: part(y, step) }));
}

function gamepad(what: string, when: When, pad: number): InputEvent[] {
  if (pad < 1 || pad > MOST_PADS) {
    throw new InputError(`There is no pad${pad}. Gamepads go from 1 to ${MOST_PADS}.`);
  }
  const [, name = what, amount = '1'] = /^(.*?)\s*=\s*(.+)$/.exec(what) ?? [];
  const control = findControl(name);
  if (!control) {
    const names = [...PAD_BUTTONS, ...PAD_AXES].join(', ');
    throw new InputError(`"${name}" is not on a gamepad. Use one of ${names}.`);
  }
  const [value, least] = [Number(amount), PAD_AXES.includes(control) ? -1 : 0];
  if (!(value >= least && value <= 1)) {
    throw new InputError(`${control} goes from ${least} to 1, and cannot be ${amount}.`);
  }
  return [
    { atMs: when.atMs, type: 'gamepad', pad, control, value },
    { atMs: releaseMs(when), type: 'gamepad', pad, control, value: 0 },
  ];
}

type Stop = PagePoint & { atMs: number };

/** Reads `10,20`, which stays put, or `10,20..30,40`, which moves in a straight line. */
function stroke(what: string, when: When): { start: Stop; moves: Stop[]; end: Stop } {
  const [, first = what, last] = /^(.*?)\s*\.\.\s*(.*)$/.exec(what) ?? [];
  const from = pair(first, 'a place', '640,360');
  const to = pair(last ?? first, 'a place', '640,360');
  const moves = (last ? stepTimes(when) : []).map((atMs, step, { length }) => ({
    atMs,
    x: Math.round(from.x + ((to.x - from.x) * (step + 1)) / length),
    y: Math.round(from.y + ((to.y - from.y) * (step + 1)) / length),
  }));
  return { start: { atMs: when.atMs, ...from }, moves, end: { atMs: releaseMs(when), ...to } };
}

/** The end of each step, the last of which is the action's own. */
function stepTimes(when: When): number[] {
  const [startMs, endMs] = [when.atMs, releaseMs(when)];
  return Array.from({ length: Math.ceil((endMs - startMs) / STEP_MS) }, (_, step) =>
    Math.min(endMs, startMs + (step + 1) * STEP_MS),
  );
}

function pair(text: string, meaning: string, example: string): PagePoint {
  const [, x, y] = PAIR.exec(text) ?? [];
  if (x && y) return { x: Number(x), y: Number(y) };
  throw new InputError(`"${text}" is not ${meaning}. Give pixels, such as ${example}.`);
}
