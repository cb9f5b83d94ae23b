// Runs each trial that the server hands out, and answers with its frames.
import { capFrames, createLoop, systemHost } from '../../src/loop/index.ts';

export interface Trial {
  /** `passing` is the loop on a host with no timers, where it has to take every callback. */
  way: 'passing' | 'loop' | 'capFrames';
  maxFps: number;
  draws: boolean;
}

export type Report = { event: 'warm' } | { event: 'done'; timesMs: number[]; callbacks: number };

const WARM_UP_MS = 4500;
const TRIAL_MS = 4000;

let callbacks = 0;
const nativeRequest = requestAnimationFrame;
globalThis.requestAnimationFrame = (callback) =>
  nativeRequest((timeMs) => {
    callbacks++;
    callback(timeMs);
  });

const context = document.body.appendChild(document.createElement('canvas')).getContext('2d');

function draw(timeMs: number): void {
  context?.reset();
  context?.fillRect((timeMs / 10) % 280, 50, 20, 20);
}

/** Starts frames, and gives the way to stop them. */
function start({ way, maxFps }: Trial, onFrame: (timeMs: number) => void): () => void {
  if (way === 'capFrames') {
    const cap = capFrames(maxFps);
    let handle = requestAnimationFrame(function frame(timeMs) {
      handle = requestAnimationFrame(frame);
      onFrame(timeMs);
    });
    return () => {
      cancelAnimationFrame(handle);
      cap.stop();
    };
  }
  const host = way === 'loop' ? systemHost() : { ...systemHost(), setTimer: () => () => {} };
  const loop = createLoop({ host, maxFps, update() {}, render: () => onFrame(loop.frame.timeMs) });
  loop.start();
  return () => loop.stop();
}

const wait = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
const tell = (report: Report) => fetch('/report', { method: 'POST', body: JSON.stringify(report) });

for (;;) {
  const trial: Trial = await (await fetch('/trial')).json();
  const timesMs: number[] = [];
  const stop = start(trial, (timeMs) => {
    timesMs.push(timeMs);
    if (trial.draws) draw(timeMs);
  });
  await wait(WARM_UP_MS);
  await tell({ event: 'warm' });
  timesMs.length = callbacks = 0;
  await wait(TRIAL_MS);
  stop();
  await tell({ event: 'done', timesMs, callbacks });
}
