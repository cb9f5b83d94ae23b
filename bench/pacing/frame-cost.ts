// Prints what a frame costs in the contender named on the command line, under the cap that follows
// its name, if any. Each gets a process of its own, so that the compiler sees one loop, as in a game.
import { getHeapStatistics } from 'node:v8';
import { median } from '../../src/common/statistics.ts';
import { looplab, STEP_MS } from './contender.ts';
import { PEERS } from './peers.ts';
import { setGlobals } from './virtual-display.ts';

const FRAMES = 50_000;
const WARM_UP_ROUNDS = 10;
const ROUNDS = 30;

const contender = [looplab, ...PEERS].find(({ name }) => name === process.argv[2]);
if (!contender || !globalThis.gc) throw new Error('Run this through `npm run bench`.');

// Numbers kept where a string has been are boxed already, so the harness itself allocates nothing.
const stamps: unknown[] = ['boxed'];
const page: { now: unknown; callback: FrameRequestCallback } = { now: '', callback: () => {} };
page.now = 0;
// A class has a shape of its own. A literal can share one whose numbers are boxed at each write.
const world = new (class {
  x = 0.5;
  drawn = 0.5;
})();
setGlobals(
  () => page.now as number,
  (callback) => {
    page.callback = callback;
    return 1;
  },
);
contender.start({
  maxFps: Number(process.argv[3]) || undefined,
  update(dt) {
    world.x += dt;
  },
  render(alpha) {
    world.drawn = world.x + alpha;
  },
});

function runFrames(): void {
  for (let index = 1; index <= FRAMES; index++) {
    page.now = stamps[index];
    page.callback(page.now as number);
  }
}

const nanoseconds: number[] = [];
const bytes: number[] = [];
for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
  for (let index = 1; index <= FRAMES; index++) {
    stamps[index] = Math.round((round * FRAMES + index) * STEP_MS * 10) / 10;
  }
  globalThis.gc({ type: 'minor' });
  const heapBefore = getHeapStatistics().used_heap_size;
  const start = process.hrtime.bigint();
  runFrames();
  const elapsed = Number(process.hrtime.bigint() - start);
  if (round < WARM_UP_ROUNDS) continue;
  bytes.push((getHeapStatistics().used_heap_size - heapBefore) / FRAMES);
  nanoseconds.push(elapsed / FRAMES);
}
if (!(world.drawn > 1)) throw new Error(`${contender.name} drew nothing.`);
console.log(JSON.stringify({ ns: median(nanoseconds), bytes: median(bytes) }));
