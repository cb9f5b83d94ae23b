import { defineConfig } from 'vite';
import { pageScript } from './scripts/page-script-plugin.ts';

export default defineConfig({
  plugins: [pageScript()],
  publicDir: false,
  build: { ssr: 'src/cli/looplab.ts', outDir: 'dist/cli', target: 'node20' },
});
