import { serveLoop } from '../../loop/index.ts';
import type { SceneInput } from '../../scenes/index.ts';
import { NO_ADDED_LOAD } from './added-load.ts';
import { LocalWorld } from './local-world.ts';
import type { WorkerRequest, WorkerState } from './worker-world.ts';
import type { WorldSpec } from './world.ts';

let world: LocalWorld | undefined;
let addedLoad = NO_ADDED_LOAD;

async function serve(spec: WorldSpec): Promise<void> {
  const updates: WorkerState['updates'] = [];
  const served = await LocalWorld.create(spec, (startMs, endMs) => {
    updates.push([performance.timeOrigin + startMs, performance.timeOrigin + endMs]);
  });
  world = served;
  world.setAddedLoad(addedLoad);
  serveLoop<SceneInput, WorkerState>(self, {
    ...served.callbacks,
    snapshot: () => ({ snapshot: served.current, updates: updates.splice(0) }),
  });
}

self.addEventListener('message', ({ data }: MessageEvent<WorkerRequest>) => {
  if ('spec' in data) {
    // The page hears of a thrown error, but not of a rejected promise.
    serve(data.spec).catch(reportError);
  } else if ('addedLoad' in data) {
    addedLoad = data.addedLoad;
    world?.setAddedLoad(addedLoad);
  }
});
