// Checks the virtual PC against real Electron: the same loop and the same load on each, at
// the rate of the screen that this runs on. Options: --load NAME, repeatable; --seconds N; --no-build.
import { parseArgs } from 'node:util';
import { printTable } from '../src/cli/output.ts';
import { planLoop } from '../src/lab/loops.ts';
import { type Machine, machineSchema } from '../src/lab/machine.ts';
import { DEFAULT_SEED } from '../src/lab/setup.ts';
import { simulate } from '../src/lab/simulate.ts';
import { DEFAULT_SCENE } from '../src/scenes/index.ts';
import { prepareApp, withApp } from './electron.ts';
import { loadInPage } from './page.ts';
import type { Measured, Trial } from './reality.page.ts';

const TOLERANCE = 0.05;
const MODELS = ['fixed', 'variable', 'semi-fixed'] as const;

const { values } = parseArgs({
  options: {
    load: { type: 'string', multiple: true },
    seconds: { type: 'string', default: '6' },
    'no-build': { type: 'boolean' },
  },
});

/** The first two are shares of a refresh, so that they mean the same on every screen. */
function loadsAt(refreshHz: number): Partial<Machine>[] {
  const share = (of: number): number => Number(((1000 * of) / refreshHz).toFixed(1));
  return [
    { name: 'Fits', updateMs: share(0.12), renderMs: share(0.48) },
    // Where waiting for the next refresh would give half the screen's rate, and running late 75%.
    { name: 'Just misses', updateMs: share(0.12), renderMs: share(1.2) },
    { name: 'Slow drawing', updateMs: 4, renderMs: 36 },
    { name: 'Slow ticks', updateMs: 20, renderMs: 8 },
    { name: 'Hitches', updateMs: 2, renderMs: 8, hitchEveryS: 2, hitchMs: 200 },
  ].filter(({ name }) => values.load?.includes(name) ?? true);
}

/** The app's page is cross-origin isolated, which gives it a 5 µs clock. */
const PAGE = { variation: 0.1, clockGrainMs: 0.005, timerOvershootMs: 0.1 };

async function simulated({ loop, machine, seed, seconds }: Trial): Promise<Measured> {
  const setup = { loop, pc: { ...machine, id: 'match' }, seed, seconds };
  return (await simulate({ ...setup, scene: DEFAULT_SCENE.id, inputRate: 0 })).result;
}

prepareApp();
await withApp(async (app) => {
  const real = await loadInPage<Trial, Measured>(
    app,
    new URL('./reality.page.ts', import.meta.url),
  );
  const trialOf = (model: (typeof MODELS)[number], load: Partial<Machine>): Trial => {
    const machine = machineSchema.parse({ ...PAGE, ...load });
    return { loop: planLoop(model), machine, seed: DEFAULT_SEED, seconds: Number(values.seconds) };
  };
  // The screen's rate is all that the virtual PC is told about this computer.
  const idle = { ...trialOf('variable', { name: 'Idle', updateMs: 0, renderMs: 0 }), seconds: 2 };
  await real(idle);
  const { fps: refreshHz } = await real(idle);

  const rows: string[][] = [];
  let worst = 0;
  for (const load of loadsAt(refreshHz)) {
    for (const model of MODELS) {
      const trial = trialOf(model, { ...load, refreshHz });
      console.error(`Running ${model} under "${load.name}"`);
      const [measured, virtual] = [await real(trial), await simulated(trial)];
      const cells = (['fps', 'gameSpeed'] as const).flatMap((key) => {
        const gap = virtual[key] / measured[key] - 1;
        const digits = key === 'fps' ? 1 : 3;
        worst = Math.max(worst, Math.abs(gap));
        return [
          measured[key].toFixed(digits),
          virtual[key].toFixed(digits),
          `${(Math.round(1000 * gap) / 10 + 0).toFixed(1)}%`,
        ];
      });
      rows.push([`${load.name}, ${load.updateMs} + ${load.renderMs} ms`, model, ...cells]);
    }
  }
  const head = ['Load', 'Model', 'Real FPS', 'Virtual', 'Gap', 'Real speed', 'Virtual', 'Gap'];
  printTable(head, rows, 2);
  console.log(
    `At ${refreshHz.toFixed(1)} Hz, the worst gap is ${(100 * worst).toFixed(1)}%. The target is ${100 * TOLERANCE}%.`,
  );
  if (!(worst <= TOLERANCE)) process.exitCode = 1;
});
