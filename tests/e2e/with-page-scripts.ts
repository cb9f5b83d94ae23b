import { join } from 'node:path';
import { runnerImport } from 'vite';
import { pageScript } from '../../scripts/page-script-plugin.ts';
import { ROOT } from '../../scripts/run.js';

/** Imports a file of this folder through Vite, which builds the page scripts that it needs. */
export async function importWithPageScripts<Module>(path: string): Promise<Module> {
  const config = { plugins: [pageScript()] };
  return (await runnerImport<Module>(join(ROOT, 'tests/e2e', path), config)).module;
}
