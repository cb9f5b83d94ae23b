import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { npm, ROOT } from '../../scripts/run.js';

/** The last release. */
export const RELEASE = 'f829187';

/** Builds the release's command in a new `folder`, with this checkout's dependencies. */
export function buildRelease(folder: string): string {
  execFileSync('git', ['clone', '--quiet', '--shared', '--no-checkout', ROOT, folder]);
  execFileSync('git', ['checkout', '--quiet', '--detach', RELEASE], { cwd: folder });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  npm('run -s build:package', folder);
  return folder;
}
