import type { Display } from '../host.ts';
import { FrameSleeper } from './frame-sleeper.ts';
import type { Pacer, Wait } from './pacer.ts';

/**
 * Draws on frame callbacks, and meets a cap by sleeping through some or letting them pass. Its
 * `Wait` may be called again before the frame comes, to plan by new settings.
 */
export const display: Pacer = (parts, run) => {
  const screen = parts.host.display as Display;
  let source = screen;
  let handle: number | undefined;

  const request = (): void => {
    handle ??= source.request(onRefresh);
  };
  const cancel = (): void => {
    sleeper.cancel();
    if (handle !== undefined) source.cancel(handle);
    handle = undefined;
  };
  const wait: Wait = () => {
    if (handle === undefined) {
      source = screen.meet?.(parts) ?? screen;
      if (screen.restarts || !sleeper.begin()) request();
    }
    return cancel;
  };
  const onRefresh = (timeMs: number): void => {
    handle = undefined;
    if (!parts.cap.offer(timeMs, run)) wait();
  };
  const sleeper = new FrameSleeper(parts, request);
  return wait;
};
