import { findKey } from '../game/input/keys.ts';
import type { InputEvent, InputScript } from '../game/input.ts';
import type { Span } from './film.ts';

/** Moves of the mouse that are closer together are one movement. */
const MOVEMENT_GAP_MS = 250;
const ARROWS: Record<string, string> = { Left: '←', Right: '→', Up: '↑', Down: '↓' };

/** A control that is held or moved, as a timeline shows it. */
export interface InputMark extends Span {
  label: string;
  /** Marks that overlap lie in different rows, from 0. */
  row: number;
}

/** In order of time. What is never let go is held until `endMs`. */
export function inputMarks({ events }: InputScript, endMs: number): InputMark[] {
  const marks: InputMark[] = [];
  const open = new Map<string, InputMark>();
  for (const event of events) {
    const { atMs } = event;
    const [label, change] = controlOf(event);
    const mark = open.get(label);
    if (change === 'up') {
      if (mark) mark.toMs = atMs;
      open.delete(label);
    } else if (mark && change === 'move' && atMs - mark.toMs < MOVEMENT_GAP_MS) mark.toMs = atMs;
    else if (!mark || change === 'move') {
      const started = { label, fromMs: atMs, toMs: change === 'down' ? endMs : atMs, row: 0 };
      marks.push(started);
      open.set(label, started);
    }
  }
  const rowEndsMs: number[] = [];
  for (const mark of marks) {
    const free = rowEndsMs.findIndex((rowEndMs) => rowEndMs <= mark.fromMs);
    mark.row = free < 0 ? rowEndsMs.length : free;
    rowEndsMs[mark.row] = mark.toMs;
  }
  return marks;
}

function controlOf(event: InputEvent): [label: string, change: 'down' | 'up' | 'move'] {
  switch (event.type) {
    case 'keydown':
    case 'keyup': {
      const name = (findKey(event.key)?.code ?? event.key).replace(/^(Key|Digit|Arrow)/, '');
      return [ARROWS[name] ?? name, event.type === 'keyup' ? 'up' : 'down'];
    }
    case 'pointerdown':
    case 'pointerup':
      return [
        event.button ? `Click (${event.button})` : 'Click',
        event.type === 'pointerup' ? 'up' : 'down',
      ];
    case 'touchstart':
    case 'touchmove':
    case 'touchend':
      return [`Finger ${event.finger}`, event.type === 'touchend' ? 'up' : 'down'];
    case 'gamepad':
      return [`Pad ${event.pad} ${event.control}`, event.value === 0 ? 'up' : 'down'];
    case 'wheel':
      return ['Wheel', 'move'];
    default:
      return ['Mouse', 'move'];
  }
}
