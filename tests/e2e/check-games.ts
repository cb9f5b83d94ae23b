// The games in games/, each with the verdict and the speeds that its source implies.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from '../../scripts/run.js';
import type { Cause, CheckResult, Verdict } from '../../src/check/result.ts';
import { RATES_HZ } from '../../src/measure/rates.ts';

export const GAMES_FOLDER = join(ROOT, 'tests/e2e/games');
/** How far a measured speed may be from the true one. */
export const SPEED_TOLERANCE = 0.05;

export interface TestGame {
  name: string;
  actions?: string;
  verdict: Verdict;
  cause?: Cause;
  /** How many things are at fault, if not one. */
  count?: number;
  /** In place of `SPEED_TOLERANCE`. */
  tolerance?: number;
  speedAt?(hz: number): number;
}

type Expected = Omit<TestGame, 'name'>;

export const STEADY: Expected = { verdict: 'independent', speedAt: () => 1 };
export const PER_FRAME: Expected = {
  verdict: 'dependent',
  cause: 'per-frame',
  speedAt: (hz) => hz / 60,
};
/** Correct, though no two rates send it the same way. */
const CHAOTIC: Expected = { verdict: 'independent' };
const UNKNOWN: Expected = { verdict: 'inconclusive' };

function dependent(cause: Cause, speedAt: (hz: number) => number): Expected {
  return { verdict: 'dependent', cause, speedAt };
}

function games(table: Record<string, Expected>): TestGame[] {
  return Object.entries(table).map(([name, expected]) => ({ name, ...expected }));
}

export const PAGES = games({
  'start-screen': { ...PER_FRAME, actions: 'Space@1s' },
  'late-start': { ...PER_FRAME, actions: 'Space@600ms' },
  'one-wrong': PER_FRAME,
  tiled: PER_FRAME,
  rounded: dependent('rounding', (hz) => (Math.round(240 / hz) * hz) / 240),
  friction: dependent('per-frame-force', (hz) => (60 / hz) * (1 - 0.98 ** (6 * hz))),
  delta: STEADY,
  'fixed-step': STEADY,
  interpolated: STEADY,
  interval: STEADY,
  parallax: STEADY,
  'dom-wrong': PER_FRAME,
  'webgl-wrong': PER_FRAME,
  still: UNKNOWN,
  'per-frame': PER_FRAME,
  framed: PER_FRAME,
  spin: PER_FRAME,
  easing: PER_FRAME,
  'pixels-wrong': PER_FRAME,
  'snake-wrong': { ...PER_FRAME, cause: 'per-frame-spawning' },
  spawner: { ...PER_FRAME, cause: 'per-frame-spawning' },
  gravity: dependent('per-frame-force', (hz) => 60 / hz),
  capped: dependent('frame-cap', (hz) => hz / Math.ceil(hz / 60) / 60),
  clamped: dependent('clamped-step', (hz) => Math.min(1, hz / 50)),
  'dom-right': STEADY,
  'webgl-right': STEADY,
  'pixels-right': STEADY,
  'pixels-blinking': STEADY,
  'pixels-blinking-wrong': UNKNOWN,
  'snake-right': { ...STEADY, speedAt: (hz) => (8 / 60) * (hz / Math.ceil(hz / 8)) },
  'after-tiles': PER_FRAME,
  fade: PER_FRAME,
  // Pixels are read 75 times a second, which cuts the corners of a fast path.
  bitmaps: { ...PER_FRAME, tolerance: 0.1 },
  'reads-back': STEADY,
  'warm-up': STEADY,
  'webgl-heap': PER_FRAME,
  'webgl-instanced': PER_FRAME,
  'webgl-multi-draw': PER_FRAME,
  'webgl-blocks': PER_FRAME,
  // Three vertices are followed as two edges.
  'webgl-fade': { ...PER_FRAME, count: 2 },
  'webgl-texture': UNKNOWN,
  'dom-cells-wrong': PER_FRAME,
  'dom-cells-right': STEADY,
  'dom-text': PER_FRAME,
  'dom-fade': PER_FRAME,
  'dom-slow-bar': PER_FRAME,
  'dom-spinner': UNKNOWN,
  'late-assets': STEADY,
  collisions: STEADY,
  particles: STEADY,
  pong: STEADY,
  'ball-pit': CHAOTIC,
  'particle-storm': CHAOTIC,
  'thin-floor': { verdict: 'dependent', cause: 'tunnelling' },
  'worker-clock': STEADY,
  'audio-clock': STEADY,
});

export interface CliRun {
  status: number;
  stdout: string;
  stderr: string;
}

/** Runs the built command, as a user would. */
export function runCommand(...args: string[]): Promise<CliRun> {
  return runCommandIn(process.cwd(), args);
}

function runCommandIn(cwd: string, args: string[]): Promise<CliRun> {
  return new Promise((resolve) => {
    const command = [join(ROOT, 'dist/cli/looplab.js'), ...args];
    // The faults of these games are not for this repository's own job summary.
    const env = { ...process.env, GITHUB_ACTIONS: '' };
    execFile(process.execPath, command, { cwd, env }, (error, stdout, stderr) => {
      resolve({ status: Number(error?.code ?? 0), stdout, stderr });
    });
  });
}

export function runCheck(...args: string[]): Promise<CliRun> {
  return runCommand('check', ...args);
}

export function checkJson(...args: string[]): Promise<CheckResult & { status: number }> {
  return checkJsonIn(process.cwd(), ...args);
}

export async function checkJsonIn(
  cwd: string,
  ...args: string[]
): Promise<CheckResult & { status: number }> {
  const { status, stdout, stderr } = await runCommandIn(cwd, ['check', ...args, '--json']);
  if (!stdout) throw new Error(stderr);
  return { ...JSON.parse(stdout), status };
}

/** The largest relative error among a result's speeds. */
export function speedError({ speedAt }: TestGame, { rates }: CheckResult): number {
  if (!speedAt) return 0;
  const measured = (hz: number): number => rates.find((rate) => rate.hz === hz)?.speed ?? 0;
  return Math.max(...RATES_HZ.map((hz) => Math.abs(measured(hz) / speedAt(hz) - 1)));
}
