// A page script with two kinds of work that every game does, by which a processor is scored.

import { SCORE_NAME } from '../score-name.ts';

const SLICE_MS = 12;
const BODIES = 20_000;

interface Spark {
  x: number;
  y: number;
  next: Spark | undefined;
}

const places = Array.from({ length: BODIES }, (_, index) => index + 0.5);
const speeds = places.map((place) => Math.sin(place));
let sparks: Spark | undefined;

/** Arithmetic and branches over arrays. */
function moveBodies(): void {
  for (let index = 0; index < BODIES; index++) {
    const place = (places[index] ?? 0) + (speeds[index] ?? 0);
    places[index] = place < 0 ? place + BODIES : place > BODIES ? place - BODIES : place;
  }
}

/** Objects that are soon garbage. */
function throwSparks(): void {
  sparks = undefined;
  for (let index = 0; index < BODIES / 4; index++) sparks = { x: index, y: -index, next: sparks };
}

function sliceOf(work: () => void): { rounds: number; tookMs: number } {
  const startMs = performance.now();
  for (let rounds = 1; ; rounds++) {
    work();
    const tookMs = performance.now() - startMs;
    if (tookMs >= SLICE_MS) return { rounds, tookMs };
  }
}

Reflect.set(globalThis, SCORE_NAME, {
  moveBodies: () => sliceOf(moveBodies),
  throwSparks: () => sliceOf(throwSparks),
});
