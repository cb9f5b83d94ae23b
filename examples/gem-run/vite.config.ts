import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses let the built game run from any folder.
  base: './',
  // Three.js alone is past Vite's warning at 500 kB.
  build: { chunkSizeWarningLimit: 700 },
});
