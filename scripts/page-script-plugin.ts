import { readFile } from 'node:fs/promises';
import { build } from 'esbuild';
import type { Plugin } from 'vite';

const SUFFIX = '?page-script';

/** A file and its imports as one classic script. A `/*!` comment that opens the file stays on top. */
export async function bundleForPage(path: string, minify = false): Promise<string> {
  const [banner = ''] = /^\/\*!.*?\*\//s.exec(await readFile(path, 'utf8')) ?? [];
  const { outputFiles } = await build({
    entryPoints: [path],
    bundle: true,
    format: 'iife',
    target: 'es2022',
    banner: { js: banner },
    minify,
    legalComments: 'none',
    write: false,
  });
  return outputFiles[0]?.text ?? '';
}

/** `import source from './file.ts?page-script'` gives the file, bundled, as text to run in a page. */
export function pageScript(): Plugin {
  return {
    name: 'page-script',
    enforce: 'pre',
    async load(id: string): Promise<string | undefined> {
      if (!id.endsWith(SUFFIX)) return undefined;
      return `export default ${JSON.stringify(await bundleForPage(id.slice(0, -SUFFIX.length)))};`;
    },
  };
}
