import { readFile } from 'node:fs/promises';
import { type BuildOptions, build } from 'esbuild';
import type { Plugin } from 'vite';

const SUFFIX = '?page-script';
const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/** A file and its imports as one classic script. A `/*!` comment that opens the file stays on top. */
export async function bundleForPage(path: string, options: BuildOptions = {}): Promise<string> {
  const [banner = ''] = /^\/\*!.*?\*\//s.exec(await readFile(path, 'utf8')) ?? [];
  const { outputFiles, metafile } = await build({
    entryPoints: [path],
    bundle: true,
    format: 'iife',
    target: 'es2022',
    banner: { js: banner },
    legalComments: 'none',
    ...options,
    metafile: true,
    write: false,
  });
  const paths = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
  return (outputFiles[0]?.text ?? '') + (await licencesOf(paths));
}

/** As comments. Vite's own list of licences does not know what is in a text. */
async function licencesOf(paths: string[]): Promise<string> {
  const folders = new Set(paths.flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []));
  const comments = [...folders].map(async (folder) => {
    const name = folder.replace(/^.*node_modules\//, '');
    const licence = await readFile(`${folder}/LICENSE`, 'utf8');
    return `/* ${name}\n${licence.replaceAll('*/', '* /')}*/\n`;
  });
  return (await Promise.all(comments)).join('');
}

/** `import source from './file.ts?page-script'` gives the file, bundled, as text to run in a page. */
export function pageScript(): Plugin {
  return {
    name: 'page-script',
    enforce: 'pre',
    async load(id: string): Promise<string | undefined> {
      if (!id.endsWith(SUFFIX)) return undefined;
      // Names stay, for stacks. Each script has a copy of the host, and the package has a size.
      const text = await bundleForPage(id.slice(0, -SUFFIX.length), { minifyWhitespace: true });
      return `export default ${JSON.stringify(text)};`;
    },
  };
}
