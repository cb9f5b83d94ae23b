// What the benchmarks that need the real app share.
import { spawnSync } from 'node:child_process';
import { ROOT } from '../scripts/run.js';
import { type App, type LaunchOptions, launchApp } from '../tests/e2e/app.ts';

const XVFB = ['-a', '-s', '-screen 0 1600x1000x24'];

/**
 * Call it first. Builds the app, unless `--no-build` is given. On Linux with no display, it runs
 * the whole benchmark again under Xvfb, and exits with its status.
 */
export function prepareApp(script: 'build:app' | 'build:package' = 'build:app'): void {
  const { platform, env, execPath, execArgv, argv } = process;
  if (platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY) {
    const command = [...XVFB, execPath, ...execArgv, ...argv.slice(1)];
    const { status, error } = spawnSync('xvfb-run', command, { stdio: 'inherit' });
    if (error) throw new Error('There is no display, and xvfb-run is not installed.');
    process.exit(status ?? 1);
  }
  if (argv.includes('--no-build')) return;
  // Standard output is kept for results.
  const build = spawnSync(`npm run -s ${script}`, { cwd: ROOT, shell: true, stdio: [0, 2, 2] });
  if (build.status !== 0) throw new Error('The app could not be built.');
}

export async function withApp<Result>(
  use: (app: App) => Promise<Result>,
  options?: LaunchOptions,
): Promise<Result> {
  const app = await launchApp(options);
  try {
    return await use(app);
  } finally {
    await app.close();
  }
}

/** CPU time used so far by all of the app's processes, in milliseconds. */
export function cpuTimeMs({ electron }: Pick<App, 'electron'>): Promise<number> {
  return electron.evaluate(({ app }) =>
    app.getAppMetrics().reduce((sum, { cpu }) => sum + 1000 * (cpu.cumulativeCPUUsage ?? 0), 0),
  );
}
