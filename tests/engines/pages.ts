import { createHash } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { ROOT } from '../../scripts/run.js';
import type { log } from './games/log.ts';

export type Log = typeof log;

const HERE = join(ROOT, 'tests/engines');
export const EMPTY_WINDOW = join(HERE, 'window.cjs');
export const VIRTUAL_SCREEN = `import '../virtual-screen.ts';`;
/** Games that run on their engine's own loop, and know nothing of LoopLab. */
export const UNMODIFIED = {
  'Three.js': `import './three-own-loop.ts';`,
  Phaser: `import './phaser-game.ts';`,
  PixiJS: `import './pixi-own-loop.ts';`,
};

/**
 * Writes a page that runs the modules in turn, and gives its address. They import from `games/`,
 * and from the built package by its name. What they export becomes global.
 */
export async function writePage(folder: string, name: string, modules: string[]): Promise<string> {
  const imports: string[] = [];
  for (const contents of modules) {
    imports.push(`Object.assign(globalThis, await import('./${await bundle(folder, contents)}'));`);
  }
  const path = join(folder, `${name}.html`);
  writeFileSync(path, `<!doctype html><body><script type="module">${imports.join('')}</script>`);
  return pathToFileURL(path).href;
}

/** An engine takes a while to bundle, so pages share each module. Gives its name in `folder`. */
async function bundle(folder: string, contents: string): Promise<string> {
  const file = `${createHash('sha1').update(contents).digest('hex')}.js`;
  if (existsSync(join(folder, file))) return file;
  await build({
    stdin: { contents, loader: 'tsx', resolveDir: join(HERE, 'games') },
    outfile: join(folder, file),
    bundle: true,
    format: 'esm',
    jsx: 'automatic',
    tsconfigRaw: {},
    // The package says that its files have no side effects, and these games are nothing else.
    ignoreAnnotations: true,
  });
  return file;
}
