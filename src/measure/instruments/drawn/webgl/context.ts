import { DrawSkipper, type SkipPolicy } from '../draw-skipper.ts';
import type { Following } from '../following.ts';
import { type Gl, isShown } from '../scope.ts';
import type { Surface } from '../surface.ts';
import { Bindings } from './bindings.ts';
import type { Mirror } from './mirror.ts';
import type { Program } from './program.ts';
import { showBatch } from './vertices.ts';

/** Without a GPU one picture can cost more than a whole run, and one read is often a snapshot. */
const SKIP_POLICY: SkipPolicy = { trialPictures: 1, refreshMs: Infinity, mostMisreads: 2 };
/** Each geometry of Three.js, and any buffer this large, is a model until it is uploaded again. */
const SCENERY_BYTES = 64 * 1024;
/** One piece of code bends all of a mesh, such as a sea, so this many of its vertices show it. */
const MOST_MESH_VERTICES = 1000;
/** What happens in so many turns is how the game draws, and not how it loads. */
const RECURRING_TURNS = 30;

/** Which vertices and instances a call draws. An infinite count is one that the call does not tell. */
export interface DrawCall {
  mode: number;
  first: number;
  count: number;
  instances: number;
}

/** Counts the turns in which something happens. */
class TurnCounter {
  #turns = 0;
  #lastMs = -1;

  get isRecurring(): boolean {
    return this.#turns >= RECURRING_TURNS;
  }

  note(nowMs: number): void {
    if (nowMs !== this.#lastMs) this.#turns++;
    this.#lastMs = nowMs;
  }
}

/** One WebGL context, as it is being drawn with. */
export class Context {
  readonly gl: Gl;
  readonly bindings = new Bindings();
  readonly textureUploads = new TurnCounter();
  readonly #following: Following;
  readonly #surface: Surface;
  readonly #programs = new Set<Program>();
  readonly #sceneryUploads = new TurnCounter();
  /** For the canvas, and for reads of any framebuffer, since each may be made from the others. */
  readonly #skipper: DrawSkipper;
  readonly #caches = new WeakMap<WebGLFramebuffer, DrawSkipper>();

  constructor(gl: Gl, following: Following) {
    this.gl = gl;
    this.#following = following;
    this.#surface = following.recorder.surfaceOf(gl);
    this.#skipper = new DrawSkipper(following, SKIP_POLICY);
    following.readers.listen(gl.canvas, (isCopy) => isCopy || this.read());
  }

  /** Whether its picture keeps changing through textures, while nothing in it is seen to move. */
  get isOpaque(): boolean {
    if (!this.textureUploads.isRecurring || !isShown(this.gl.canvas)) return false;
    const surfaces = [this.#surface, ...[...this.#programs].map(({ surface }) => surface)];
    return !surfaces.some((surface) => surface.hasMoved());
  }

  /** For a call that changes pixels. Says whether it has to be made. */
  paint(): boolean {
    const { drawFramebuffer } = this.bindings;
    this.#skipper.repaint();
    if (!drawFramebuffer) return this.#skipper.isWanted;
    const cache =
      this.#caches.get(drawFramebuffer) ?? new DrawSkipper(this.#following, SKIP_POLICY);
    this.#caches.set(drawFramebuffer, cache);
    cache.repaint();
    if (this.#skipper.isWanted) cache.isStale = false;
    return cache.isWanted || this.#skipper.isWanted;
  }

  /** For a read of a framebuffer, or else of the canvas. */
  read(framebuffer: WebGLFramebuffer | null = null): void {
    const source = framebuffer ? this.#caches.get(framebuffer) : this.#skipper;
    this.#skipper.read(source?.isStale ?? false);
  }

  insist(): void {
    this.#skipper.insist();
  }

  /** Reads places out of what was uploaded since the last turn that drew from it. */
  showVertices(program: Program, call: DrawCall, isThree: boolean): void {
    const { nowMs } = this.#following.session.clock;
    const { placers, opacityLocation, unitLocation, isTextured, stack } = program.layoutIn(this.gl);
    const { pointers, textures } = this.bindings;
    this.#programs.add(program);
    for (const placer of placers) {
      const places = pointers[placer.location];
      if (!places?.mirror || (isThree && placer.name === 'instanceMatrix')) continue;
      const { mirror, offset, stride, size, divisor } = places;
      const first = divisor > 0 ? 0 : call.first;
      const count = divisor > 0 ? Math.ceil(call.instances / divisor) : call.count;
      // Calls that tell their part of an upload each show that part. Of others, the first shows all.
      const isNew = mirror.drawnMs === undefined || (mirror.drawnMs === nowMs && count < Infinity);
      if (!isNew || this.#isScenery(mirror, nowMs, isThree)) continue;
      const opacities = pointers[opacityLocation];
      const from = Math.max(first, Math.ceil((mirror.from - offset) / stride));
      const end = Math.min(first + count, Math.floor((mirror.to - offset - 4 * size) / stride) + 1);
      showBatch(this.#surface, placer, {
        places,
        opacities: opacities?.divisor === divisor ? opacities : undefined,
        units: pointers[unitLocation],
        textures: isTextured ? textures : undefined,
        first: from,
        end,
        every: isThree ? Math.ceil((end - from) / MOST_MESH_VERTICES) : 1,
        areSeparate: divisor > 0 || call.mode === this.gl.POINTS,
        stack,
      });
    }
    for (const { location } of placers) {
      const mirror = pointers[location]?.mirror;
      if (mirror) mirror.drawnMs ??= nowMs;
    }
  }

  #isScenery({ uploads, from, to }: Mirror, nowMs: number, isThree: boolean): boolean {
    if (uploads > 1 || (to - from < SCENERY_BYTES && !isThree)) return false;
    this.#sceneryUploads.note(nowMs);
    return !this.#sceneryUploads.isRecurring;
  }
}
