import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/run.js';
import { type Run, run } from './measure.ts';

export const FEW_SPRITES = 300;
export const MANY_SPRITES = 10 * FEW_SPRITES;

/** Checks a correct game with that many moving sprites, written into `parent`. */
export function checkCrowd(sprites: number, parent: string): Promise<Run> {
  const page = readFileSync(join(ROOT, 'bench/check/crowd.html'), 'utf8');
  const folder = join(parent, `crowd-${sprites}`);
  mkdirSync(folder);
  writeFileSync(join(folder, 'index.html'), page.replace('COUNT = 1;', `COUNT = ${sprites};`));
  return run(ROOT, folder);
}
