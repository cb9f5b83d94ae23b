import { clamp } from '../../common/clamp.ts';
import { MODEL_COLORS } from '../../common/model-colors.ts';
import { drawsBetweenTicks } from '../../lab/loops.ts';
import {
  type Blend,
  createLoop,
  type Frame,
  type Host,
  type Loop,
  type ModelName,
  type PowerDecision,
  type SettingsChange,
} from '../../loop/index.ts';
import { findScene, type SceneInput, type Snapshot } from '../../scenes/index.ts';
import type { Stage } from '../stage/stage.ts';
import { AddedLoad, type AddedLoadSettings, busyWait } from './added-load.ts';
import { LocalWorld } from './local-world.ts';
import { type LiveSettings, loopSettings } from './settings.ts';
import { WorkerWorld } from './worker-world.ts';
import type { World } from './world.ts';

/** Every run of a scene is the same game, so that what differs is the loop. */
const SEED = 1;

export type WorkKind = 'update' | 'render' | 'stall';

export interface RunnerSetup {
  stage: Stage;
  host: Host;
  sceneId: string;
  /** Used by the scenes that have a body count. */
  bodies: number | null;
  model: ModelName;
  /** The loop has stopped, because the scene threw or its worker died. */
  onError(error: unknown): void;
  onFrame?(frame: Readonly<Frame>): void;
  onWork?(kind: WorkKind, startMs: number, endMs: number): void;
}

/** One scene on a stage, driven by one model. Start it through `loop`. */
export class Runner {
  readonly loop: Loop<SceneInput>;
  readonly #setup: RunnerSetup;
  readonly #world: World;
  readonly #addedLoad = new AddedLoad();
  #blend: Blend = 'none';

  static async create(setup: RunnerSetup): Promise<Runner> {
    const { stage, sceneId, model } = setup;
    const spec = { sceneId, seed: SEED, bodies: bodyCount(sceneId, setup.bodies) };
    const onUpdate = (startMs: number, endMs: number): void =>
      setup.onWork?.('update', startMs, endMs);
    await stage.show(sceneId, [MODEL_COLORS[model].dark]);
    const world =
      model === 'async' ? new WorkerWorld(spec, onUpdate) : await LocalWorld.create(spec, onUpdate);
    return new Runner(setup, world);
  }

  private constructor(setup: RunnerSetup, world: World) {
    const { host, model, onFrame, onError } = setup;
    this.#setup = setup;
    this.#world = world;
    const render = (alpha: number): void => this.#render(alpha);
    // The first picture compiles shaders, which is no time for the loop to answer for.
    this.#draw(1);
    this.loop = createLoop({ ...world.callbacks, render, host, model, onFrame, onError });
  }

  /** The latest state. */
  get snapshot(): Snapshot | undefined {
    return this.#world.current;
  }

  /** Applies the Live screen's settings under the power policy, and then `overrides`. */
  configure(live: LiveSettings, policy: PowerDecision, overrides: SettingsChange): void {
    this.#blend = drawsBetweenTicks(live) ? live.blend : 'none';
    this.loop.configure({ ...loopSettings(live, policy), ...overrides });
  }

  setAddedLoad(settings: AddedLoadSettings): void {
    this.#addedLoad.set(settings);
    this.#world.setAddedLoad(settings);
  }

  /** Holds up the page's thread. */
  stall(ms: number): void {
    const startMs = performance.now();
    busyWait(ms);
    this.#setup.onWork?.('stall', startMs, performance.now());
  }

  dispose(): void {
    this.loop.stop();
    this.#world.dispose();
  }

  #draw(alpha: number): void {
    const { previous, current } = this.#world;
    if (previous && current)
      this.#setup.stage.draw([{ previous, current, alpha, blend: this.#blend }]);
  }

  #render(alpha: number): void {
    const startMs = performance.now();
    this.#draw(alpha);
    this.#addedLoad.finishRender(startMs);
    const endMs = performance.now();
    this.#setup.onWork?.('render', startMs, endMs);

    const stallMs = this.#addedLoad.stallMs(endMs);
    if (stallMs > 0) this.stall(stallMs);
  }
}

/** The count that a scene will really have, if it has one. */
export function bodyCount(sceneId: string, wanted: number | null): number | undefined {
  const range = findScene(sceneId).bodies;
  return range && clamp(wanted ?? range.default, range.min, range.max);
}
