// Installs what is missing or stale. `install.js bench` also covers the benchmarks' own package.
import { join } from 'node:path';
import { installIfStale } from './dependencies.js';
import { ROOT } from './run.js';

for (const folder of ['.', ...process.argv.slice(2)]) installIfStale(join(ROOT, folder));
