import type { MessagePortMain } from 'electron';
import { alarm, clockLine, type Ring } from '../../bridge/clock.ts';
import type { ServiceContext } from '../services.ts';
import { timelineMs } from './timeline.ts';

export function start({ accept }: ServiceContext): void {
  accept(clockLine, serveAlarms);
}

function serveAlarms(port: MessagePortMain): void {
  const ring = (id: number): void => port.postMessage({ id, timeMs: timelineMs() } satisfies Ring);
  port.on('message', ({ data }) => {
    const wanted = alarm.safeParse(data).data;
    if (!wanted) return;
    // Timers cut the fraction off, so rounding halves their error.
    const delayMs = Math.round(wanted.deadlineMs - timelineMs());
    if (delayMs > 0) setTimeout(ring, delayMs, wanted.id);
    else ring(wanted.id);
  });
  port.start();
}
