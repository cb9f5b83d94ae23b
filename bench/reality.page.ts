// Runs in the app's page: the library's loop on the real clock, under a load that is really burnt.
import { Load } from '../src/lab/load.ts';
import type { LoopPlan } from '../src/lab/loops.ts';
import type { Machine } from '../src/lab/machine.ts';
import { createLoop } from '../src/loop/index.ts';

export interface Trial {
  loop: LoopPlan;
  machine: Machine;
  seed: number;
  seconds: number;
}

export interface Measured {
  fps: number;
  gameSpeed: number;
}

function burn(ms: number): void {
  const endMs = performance.now() + ms;
  while (performance.now() < endMs);
}

/** Counts from the first frame to the last, with its own clock and none of the loop's books. */
export default function run({ loop: plan, machine, seed, seconds }: Trial): Promise<Measured> {
  const load = new Load(machine, seed);
  // A page that changes nothing is never presented, which would spare it part of a real frame.
  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.style.cssText = 'position: fixed; top: 0; left: 0; width: 32px; height: 32px';
  const pen = canvas.getContext('2d');
  let gameMs = 0;
  let frames = 0;
  let first: { atMs: number; gameMs: number } | undefined;

  return new Promise((resolve, onError) => {
    const loop = createLoop({
      ...plan.settings,
      model: plan.model,
      onError,
      update(dt: number): void {
        gameMs += 1000 * dt;
        burn(load.updateMs());
      },
      render(): void {
        const atMs = performance.now();
        first ??= { atMs, gameMs };
        const elapsedMs = atMs - first.atMs;
        if (elapsedMs >= 1000 * seconds) {
          loop.stop();
          canvas.remove();
          resolve({
            fps: (1000 * frames) / elapsedMs,
            gameSpeed: (gameMs - first.gameMs) / elapsedMs,
          });
          return;
        }
        frames++;
        pen?.clearRect(0, 0, canvas.width, canvas.height);
        pen?.fillRect(frames % canvas.width, 0, 20, canvas.height);
        burn(load.stallMs(atMs) + load.renderMs());
      },
    });
    loop.start();
  });
}
