import type { Game } from '../game.ts';
import type { Display } from '../host.ts';
import { FrameCap } from './frame-cap.ts';
import type { Wait } from './pacer.ts';

/** Draws on frame callbacks, and meets a cap by letting some of them pass. */
export function display(
  game: Game,
  run: (timeMs: number) => void,
  screen = game.host.display as Display,
): Wait {
  const { clock, host, settings } = game;
  const cap = new FrameCap(game);
  let handle = 0;

  const cancel = (): void => screen.cancel(handle);
  const onRefresh = (timeMs: number): void => {
    const auto = settings.capMode === 'auto';
    clock.observe(timeMs);
    if ((game.periodMs > 0 || auto) && !cap.admits()) {
      handle = screen.request(onRefresh);
      return;
    }
    run(timeMs);
    // The common frame has no need of the clock.
    if (clock.locked && (auto || clock.refreshes > 1)) cap.review(host.now() - timeMs);
  };
  return () => {
    handle = screen.request(onRefresh);
    return cancel;
  };
}
