import { build } from 'esbuild';
import type { Plugin } from 'vite';

const SUFFIX = '?page-script';

/** `import source from './file.ts?page-script'` gives the file, bundled, as text to run in a page. */
export function pageScript(): Plugin {
  return {
    name: 'page-script',
    enforce: 'pre',
    async load(id: string): Promise<string | undefined> {
      if (!id.endsWith(SUFFIX)) return undefined;
      const { outputFiles } = await build({
        entryPoints: [id.slice(0, -SUFFIX.length)],
        bundle: true,
        format: 'iife',
        target: 'es2022',
        write: false,
      });
      return `export default ${JSON.stringify(outputFiles[0]?.text)};`;
    },
  };
}
