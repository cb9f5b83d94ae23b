import { defineConfig, type EnvironmentOptions } from 'vite';
import { pageScript } from './scripts/page-script-plugin.ts';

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

/** The parts of the package that run on Node. `tsc` compiles the rest, file by file. */
export default defineConfig({
  plugins: [pageScript()],
  publicDir: false,
  environments,
  builder: {
    async buildApp(builder): Promise<void> {
      for (const [name, environment] of Object.entries(builder.environments)) {
        if (name in environments) await builder.build(environment);
      }
    },
  },
});
