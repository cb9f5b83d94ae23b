import { copyFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from '../../scripts/run.js';
import { PER_FRAME, STEADY, type TestGame } from '../../tests/e2e/check-games.ts';

const ENGINE_FILES = {
  three: ['node_modules/three/build/three.module.js', 'node_modules/three/build/three.core.js'],
  phaser: ['node_modules/phaser/dist/phaser.esm.min.js'],
  pixi: ['node_modules/pixi.js/dist/pixi.min.mjs'],
};

/** Builds a right and a wrong game on each real engine, in `folder`. */
export function engineGames(folder: string): TestGame[] {
  return Object.entries(ENGINE_FILES).flatMap(([engine, files]) => {
    for (const file of [...files, `bench/check/games/${engine}.js`, 'tests/e2e/games/ship.svg']) {
      copyFileSync(join(ROOT, file), join(folder, basename(file)));
    }
    return [false, true].map((isWrong): TestGame => {
      const name = `${engine}-${isWrong ? 'wrong' : 'right'}`;
      const path = join(folder, `${name}.html`);
      const script = `import { start } from './${engine}.js'; start(${isWrong});`;
      writeFileSync(path, `<!doctype html><body><script type="module">${script}</script></body>`);
      return { name, path, ...(isWrong ? PER_FRAME : STEADY) };
    });
  });
}
