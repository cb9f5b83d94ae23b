import { wrap } from './patch.ts';
import type { Session } from './session.ts';
import { callStack, placesIn } from './stack.ts';

/** Our own two calls, a helper such as `between(a, b)`, and two of its callers. */
const STACK_DEPTH = 5;
/** Stacks are too slow to take for every particle. The rest of a frame shares one stream. */
const STACKS_PER_TURN = 48;
/** A place that draws in so many frames running does so in every frame. */
const PER_FRAME_AFTER = 4;
const UUID_SHAPE = 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx';

/**
 * Seeds the page's randomness. Each place in the code gets its own stream, so that a sparkle
 * drawn on every frame does not change which enemies appear from one rate to the next.
 * `realm` tells apart workers that run the same code.
 */
export function seedRandomness(session: Session, realm: string): void {
  const { clock } = session;
  const streamFrom = (seed: number): (() => number) => saltedIfPerFrame(seed, session);
  let shared = streamFrom(seedOf(realm));
  const streams = new Map<string, () => number>();
  let turnMs = 0;
  let stacks = 0;
  let salt = '';

  Math.random = (): number => {
    if (turnMs !== clock.nowMs) stacks = 0;
    if (turnMs !== clock.nowMs && session.seeds.isMemoryless) {
      salt = String(clock.nowMs);
      shared = stream(seedOf(realm + salt));
      streams.clear();
    }
    turnMs = clock.nowMs;
    if (++stacks > STACKS_PER_TURN) return shared();
    session.stopwatch?.pause();
    const stack = callStack(STACK_DEPTH);
    const next =
      streams.get(stack) ??
      (salt
        ? stream(seedOf(realm + salt + nameOf(stack)))
        : streamFrom(session.seeds.take(seedOf(realm + nameOf(stack)))));
    streams.set(stack, next);
    session.stopwatch?.resume();
    return next();
  };

  const nextByte = stream(seedOf(`${realm}crypto`));
  Crypto.prototype.getRandomValues = <View extends ArrayBufferView | null>(view: View): View => {
    const bytes = view ? new Uint8Array(view.buffer, view.byteOffset, view.byteLength) : [];
    for (let index = 0; index < bytes.length; index++) bytes[index] = nextByte() * 256;
    return view;
  };
  const nextDigit = (kind: string): string =>
    Math.floor(kind === 'x' ? nextByte() * 16 : 8 + nextByte() * 4).toString(16);
  wrap(Crypto.prototype, 'randomUUID', () => UUID_SHAPE.replace(/[xy]/g, nextDigit));
}

function saltedIfPerFrame(seed: number, { clock, seeds, plan }: Session): () => number {
  const longestGapMs = 2500 / plan.display.hz;
  let next = stream(seed);
  let [lastMs, framesRunning] = [-Infinity, 0];
  return () => {
    if (seeds.perFrameSalt !== 0 && clock.nowMs !== lastMs && framesRunning < PER_FRAME_AFTER) {
      framesRunning = clock.nowMs - lastMs < longestGapMs ? framesRunning + 1 : 1;
      lastMs = clock.nowMs;
      if (framesRunning === PER_FRAME_AFTER) next = stream(seedOf(`${seed} ${seeds.perFrameSalt}`));
    }
    return next();
  };
}

/** It is the same on any port, and at both addresses of a folder's page. */
function nameOf(stack: string): string {
  return JSON.stringify(
    placesIn(stack).map((place) => ({ ...place, url: place.url.replace(/\/$/, '/index.html') })),
  );
}

/** The FNV-1a hash. */
function seedOf(name: string): number {
  let hash = 0x811c9dc5;
  for (const character of name) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return hash;
}

/** A counter passed through MurmurHash3's finaliser. */
function stream(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}
