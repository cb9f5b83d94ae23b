import { type MessagePortMain, powerSaveBlocker } from 'electron';
import { clockChannel, type TimerReply, timerRequest } from '../../bridge/clock.ts';
import { powerSection } from '../../bridge/power.ts';
import type { ServiceContext } from '../services.ts';
import { appNapBlocker } from './app-nap.ts';
import { timelineMs } from './timeline.ts';

export function start({ accept, settings }: ServiceContext): void {
  const wantsTicks = (): boolean => settings.get(powerSection).whenHidden === 'tick';
  const onTimer = appNapBlocker(
    powerSaveBlocker,
    () => process.platform === 'darwin' && wantsTicks(),
  );
  accept(clockChannel, (port) => serveTimers(port, onTimer));
}

function serveTimers(port: MessagePortMain, onTimer: () => void): void {
  const reply = (id: number): void =>
    port.postMessage({ id, timeMs: timelineMs() } satisfies TimerReply);
  port.on('message', ({ data }) => {
    const wanted = timerRequest.safeParse(data).data;
    if (!wanted) return;
    onTimer();
    // Timers cut the fraction off, so rounding halves their error.
    const delayMs = Math.round(wanted.deadlineMs - timelineMs());
    if (delayMs > 0) setTimeout(reply, delayMs, wanted.id);
    else reply(wanted.id);
  });
  port.start();
}
