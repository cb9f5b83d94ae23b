import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { median } from '../../src/common/statistics.ts';
import type { Contender } from './contender.ts';

export interface FrameCost {
  ns: number;
  bytes: number;
}

const ROUNDS = 5;
/** A young heap so large that nothing is collected, and so hidden, during a round. */
const NODE_FLAGS = ['--expose-gc', '--min-semi-space-size=128', '--max-semi-space-size=128'];

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** The contenders take turns, so that a busy moment falls on all of them alike. */
export function frameCosts(contenders: Contender[], maxFps = 0): FrameCost[] {
  const command = [...process.execArgv, ...NODE_FLAGS, here('frame-cost.ts')];
  const rounds = Array.from({ length: ROUNDS }, () =>
    contenders.map(
      ({ name }): FrameCost =>
        JSON.parse(
          execFileSync(process.execPath, [...command, name, `${maxFps}`], { encoding: 'utf8' }),
        ),
    ),
  );
  return contenders.map((_, index) => ({
    ns: median(rounds.map((round) => round[index]?.ns ?? Number.NaN)),
    bytes: median(rounds.map((round) => round[index]?.bytes ?? Number.NaN)),
  }));
}

/** What importing `name` adds to a game's bundle, minified. */
export function bundle(name: string): string {
  const { outputFiles } = buildSync({
    stdin: {
      contents: `export { ${name} } from './index.ts'`,
      resolveDir: here('../../src/loop'),
    },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  return outputFiles[0]?.text ?? '';
}

/** The same, gzipped. */
export function bundleBytes(name = 'createLoop'): number {
  return gzipSync(bundle(name), { level: 9 }).length;
}
