// Each peer's own published code, with only its drawing left out.
import { createRequire } from 'node:module';
import { type Contender, STEP_MS } from './contender.ts';
import { setGlobals } from './virtual-display.ts';

const require = createRequire(import.meta.url);
const nothing = (): void => {};

// Some of them look for a window as they load.
setGlobals(performance.now.bind(performance), () => 0);
const excalibur = await import('excalibur');
const kontra = await import('kontra/kontra.mjs');
const pixi = await import('../../node_modules/pixi.js/lib/ticker/Ticker.mjs');
const TimeStep = require('../../node_modules/phaser/src/core/TimeStep.js');
const ArcadeWorld = require('../../node_modules/phaser/src/physics/arcade/World.js');

function named(name: string, packageName: string, root = '..'): string {
  return `${name} ${require(`${root}/node_modules/${packageName}/package.json`).version}`;
}

const mainLoop: Contender = {
  name: named('MainLoop.js', 'mainloop.js'),
  hasCap: true,
  hasFixedStep: true,
  start({ maxFps, update, render }) {
    // It is a singleton that keeps the globals it was loaded with.
    delete require.cache[require.resolve('mainloop.js')];
    const loop = require('mainloop.js');
    // Its manual advises dropping the backlog on a panic.
    loop.setEnd((_fps: number, panic: boolean) => panic && loop.resetFrameDelta());
    loop.setMaxAllowedFPS(maxFps).setUpdate(update).setDraw(render).start();
  },
};

const phaser: Contender = {
  name: named('Phaser', 'phaser', '../..'),
  hasCap: true,
  hasFixedStep: true,
  start({ maxFps, update, render }) {
    const world = new ArcadeWorld({ sys: { scale: { width: 1, height: 1 } } }, {});
    // A world with no bodies does not step.
    world.bodies.add({ enable: false });
    world.on('worldstep', update);
    new TimeStep({}, { limit: maxFps ?? 0 }).start((timeMs: number, deltaMs: number) => {
      world.update(timeMs, deltaMs);
      // Arcade does not interpolate, but the rest of a scene moves by the smoothed delta.
      render(world._elapsed / STEP_MS);
    });
  },
};

const pixiTicker: Contender = {
  name: named('PixiJS', 'pixi.js', '../..'),
  hasCap: true,
  hasFixedStep: false,
  start({ maxFps, render }) {
    const ticker = new pixi.Ticker();
    const shown = { steps: 0 };
    ticker.maxFPS = maxFps ?? 0;
    ticker.add(() => {
      shown.steps += ticker.deltaMS / STEP_MS;
      render(shown.steps);
    });
    ticker.start();
  },
};

const excaliburEngine: Contender = {
  name: named('Excalibur', 'excalibur'),
  hasCap: true,
  hasFixedStep: true,
  start({ maxFps, update, render }) {
    // The constructor needs a canvas, so the engine is given only what its main loop reads.
    const engine = Object.create(excalibur.Engine.prototype);
    const fields = {
      scope: (run: () => void) => run(),
      emit: nothing,
      stats: { prevFrame: new excalibur.FrameStats(), currFrame: new excalibur.FrameStats() },
      timescale: 1,
      fixedUpdateTimestep: STEP_MS,
      _lagMs: 0,
      _update: update,
      _draw: () => render(engine.currentFrameLag / STEP_MS),
      _monitorPerformanceThresholdAndTriggerFallback: nothing,
      clock: new excalibur.StandardClock({
        maxFps,
        tick: (elapsedMs: number) => engine._mainloop(elapsedMs),
        onFatalException: (error: unknown) => {
          throw error;
        },
      }),
    };
    for (const [name, value] of Object.entries(fields)) {
      Object.defineProperty(engine, name, { value, writable: true });
    }
    engine.clock.start();
  },
};

const kontraLoop: Contender = {
  name: named('Kontra', 'kontra'),
  hasCap: false,
  hasFixedStep: true,
  start({ update, render }) {
    // It has no interpolation.
    kontra.GameLoop({ update, render: () => render(0), clearCanvas: false, context: {} }).start();
  },
};

export const PEERS = [mainLoop, phaser, pixiTicker, excaliburEngine, kontraLoop];
