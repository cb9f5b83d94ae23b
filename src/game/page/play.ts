import type { InputEvent } from '../input.ts';
import { INPUT_BINDING } from '../plan.ts';
import { realFrame, realNow } from './real.ts';
import type { Session } from './session.ts';

/** Time lost beyond this, to a load or a hidden window, is not made up. */
const MOST_CATCH_UP_MS = 100;
/** Each recorded move costs a real frame in every run of a check. */
const MOVE_INTERVAL_MS = 100;

/** Keeps virtual time up with real time, and tells the driver of the player's input. */
export async function play(session: Session): Promise<never> {
  recordInput(session);
  // As in a check, time starts once the page has loaded, so that a recording fits it.
  await new Promise((resolve) => addEventListener('load', resolve));
  let lastMs = realNow();
  for (;;) {
    const nowMs = await realFrame();
    const elapsedMs = Math.max(0, Math.min(nowMs - lastMs, MOST_CATCH_UP_MS));
    lastMs = nowMs;
    await session.advance(session.clock.nowMs + elapsedMs, true);
  }
}

function recordInput({ clock }: Session): void {
  const listen = <Name extends keyof WindowEventMap>(
    name: Name,
    describe: (event: WindowEventMap[Name], atMs: number) => InputEvent | undefined,
  ): void => {
    const listener = (event: WindowEventMap[Name]): void => {
      const input = event.isTrusted && describe(event, Math.round(clock.nowMs));
      if (input) Reflect.get(window, INPUT_BINDING)(JSON.stringify(input));
    };
    addEventListener(name, listener, { capture: true });
  };
  const place = (event: PointerEvent): { x: number; y: number } => ({
    x: Math.round(event.clientX),
    y: Math.round(event.clientY),
  });

  for (const type of ['keydown', 'keyup'] as const) {
    listen(type, (event, atMs) => (event.repeat ? undefined : { atMs, type, key: event.code }));
  }
  for (const type of ['pointerdown', 'pointerup'] as const) {
    listen(type, (event, atMs) =>
      event.button === 0 ? { atMs, type, ...place(event) } : undefined,
    );
  }
  let movedMs = -Infinity;
  listen('pointermove', (event, atMs) => {
    if (atMs - movedMs < MOVE_INTERVAL_MS) return undefined;
    movedMs = atMs;
    return { atMs, type: 'pointermove', ...place(event) };
  });
}
