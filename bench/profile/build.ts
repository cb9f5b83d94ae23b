import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

/** Makes a minified build of a game in `folder`, and gives the path of its page. */
export async function buildGame(name: string, folder: string): Promise<string> {
  await build({
    entryPoints: [join(import.meta.dirname, 'games', `${name}.ts`)],
    outdir: folder,
    bundle: true,
    minify: true,
    sourcemap: true,
    // The package says that its files have no side effects, and these games are nothing else.
    ignoreAnnotations: true,
  });
  const page = join(folder, `${name}.html`);
  writeFileSync(page, `<!doctype html><body><script src="${name}.js"></script>`);
  return page;
}
