import { defineConfig } from 'electron-vite';
import { pageScript } from './scripts/page-script-plugin.ts';
import renderer from './vite.web.config.ts';

// Dependencies are bundled, so that `out/` is the whole app.
export default defineConfig({
  main: {
    plugins: [pageScript()],
    build: { externalizeDeps: false, license: { fileName: 'licences.md' } },
  },
  // A sandboxed preload must be one CommonJS file.
  preload: { build: { externalizeDeps: false, rolldownOptions: { output: { format: 'cjs' } } } },
  renderer,
});
