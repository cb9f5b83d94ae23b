import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { ISOLATION_HEADERS, PAGE_HEADERS } from './src/main/page-headers.ts';

const LOOPBACK = '127.0.0.1';
/** Three.js, and what every scene's view is made with. */
const DRAWING = /[\\/](node_modules[\\/]three[\\/]|stage[\\/](kit[\\/]|(stage|backdrop|view)\.ts))/;

function fromRoot(path: string): string {
  return fileURLToPath(new URL(path, import.meta.url));
}

/** The renderer. The desktop app and `npm run web` show the very same build. */
export default defineConfig({
  root: fromRoot('src/renderer'),
  base: './',
  resolve: { alias: [{ find: /^zod$/, replacement: fromRoot('src/renderer/platform/zod.ts') }] },
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  worker: { format: 'es' },
  build: {
    outDir: fromRoot('out/renderer'),
    emptyOutDir: true,
    minify: true,
    license: { fileName: 'licences.md' },
    // The content security policy refuses fonts and scripts that are inlined as data: URLs.
    assetsInlineLimit: 0,
    // Rapier carries its WebAssembly inside one chunk, which loads on demand.
    chunkSizeWarningLimit: 5000,
    // Each file is a trip through the main process, so what is needed together comes together.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: 'shell', tags: ['$initial'] },
            { name: 'shared', minShareCount: 2, test: (id) => !DRAWING.test(id) },
            { name: 'drawing', test: DRAWING },
          ],
        },
      },
    },
  },
  // Hot reloading injects styles and opens a socket, so development goes without the policy.
  server: { host: LOOPBACK, headers: ISOLATION_HEADERS },
  preview: { host: LOOPBACK, headers: PAGE_HEADERS },
});
