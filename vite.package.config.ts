import { writeFile } from 'node:fs/promises';
import { defineConfig, type EnvironmentOptions } from 'vite';
import { bundleForPage, pageScript } from './scripts/page-script-plugin.ts';

/** Its libraries go into the bundle, with their licences, so that an install fetches none. */
function bundle(entry: string, outDir: string): EnvironmentOptions {
  return {
    consumer: 'server',
    resolve: { noExternal: true, external: ['electron'] },
    build: {
      outDir,
      target: 'node20',
      license: { fileName: 'licences.md' },
      rolldownOptions: { input: entry, output: { comments: false } },
    },
  };
}

const environments = {
  cli: bundle('src/cli/looplab.ts', 'dist/cli'),
  electron: bundle('src/adapters/electron/index.ts', 'dist/adapters/electron'),
};

const LOCK_SCRIPT = 'src/loop/lock/script.ts';

/** The parts of the package that are bundled. `tsc` compiles the rest, file by file. */
export default defineConfig({
  plugins: [pageScript()],
  publicDir: false,
  environments,
  builder: {
    async buildApp(builder): Promise<void> {
      for (const [name, environment] of Object.entries(builder.environments)) {
        if (name in environments) await builder.build(environment);
      }
      await writeFile('dist/lock-frames.js', await bundleForPage(LOCK_SCRIPT));
      await writeFile(
        'dist/lock-frames.min.js',
        await bundleForPage(LOCK_SCRIPT, { minify: true }),
      );
    },
  },
});
