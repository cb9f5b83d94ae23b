import { findKey } from './keys.ts';
import { type InputEvent, type InputScript, MAX_SECONDS, TAP_MS } from './script.ts';

/**
 * Shows a script as the typed actions that would give it, in order of time. A drag is shown as a
 * straight line, and what is never let go as held until the limit.
 */
export function describeInput({ events }: InputScript): string[] {
  const spent = new Set<InputEvent>();
  return events.flatMap((event, index) => {
    if (spent.has(event)) return [];
    const next = events[index + 1];
    const at = `@${seconds(event.atMs)}`;
    /** What `event` holds down, the steps of its drag, and its release. */
    const held = (ends: (later: InputEvent) => boolean, drags?: typeof ends): Hold => {
      const rest = events.slice(index + 1);
      const end = rest.find(ends);
      const from = placeOf(event);
      const to = end ? placeOf(end) : from;
      const during = rest.slice(0, end && rest.indexOf(end));
      if (from !== to) for (const later of during) if (drags?.(later)) spent.add(later);
      return { path: from === to ? from : `${from}..${to}`, time: span(event.atMs, end?.atMs) };
    };

    switch (event.type) {
      case 'keydown': {
        const code = findKey(event.key)?.code ?? event.key;
        const { time } = held((one) => one.type === 'keyup' && findKey(one.key)?.code === code);
        return `${code.replace(/^Key/, '')}${time}`;
      }
      case 'pointerdown': {
        const { path, time } = held(
          (one) => one.type === 'pointerup' && one.button === event.button,
          (one) => one.type === 'pointermove',
        );
        return `${event.button ? `${event.button}:` : ''}${path}${time}`;
      }
      case 'touchstart': {
        const { path, time } = held(
          (one) => one.type === 'touchend' && one.finger === event.finger,
          (one) => one.type === 'touchmove' && one.finger === event.finger,
        );
        return `${device('touch', event.finger)}${path}${time}`;
      }
      case 'gamepad': {
        const { pad, control, value } = event;
        const { time } = held(
          (one) => one.type === 'gamepad' && one.pad === pad && one.control === control,
        );
        return value
          ? `${device('pad', pad)}${control}${value === 1 ? '' : `=${value}`}${time}`
          : [];
      }
      case 'pointermove': {
        const isForClick =
          next?.type === 'pointerdown' &&
          next.atMs === event.atMs &&
          placeOf(next) === placeOf(event);
        return isForClick ? [] : `move:${placeOf(event)}${at}`;
      }
      case 'wheel':
      case 'look':
        return `${event.type}:${event.dx},${event.dy}${at}`;
      default:
        return [];
    }
  });
}

interface Hold {
  path: string;
  time: string;
}

function placeOf(event: InputEvent): string {
  return 'x' in event ? `${event.x},${event.y}` : '';
}

function device(name: string, nth: number): string {
  return `${name}${nth === 1 ? '' : nth}:`;
}

function span(fromMs: number, toMs: number = MAX_SECONDS * 1000): string {
  if (toMs === fromMs + TAP_MS) return `@${seconds(fromMs)}`;
  // A recorded press can begin and end between two frames.
  return `@${seconds(fromMs)}-${seconds(Math.max(toMs, fromMs + 1))}`;
}

function seconds(timeMs: number): string {
  return `${Math.round(timeMs) / 1000}s`;
}
