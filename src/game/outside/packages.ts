import { readFileSync, realpathSync, statSync } from 'node:fs';
import { join, posix, relative } from 'node:path';
import { exports as resolveExports } from 'resolve.exports';
import { z } from 'zod';
import { isWithin } from '../../common/within.ts';
import { isHidden } from '../folder.ts';
import type { PackageAddress } from './addresses.ts';
import type { PackageSearch } from './rules.ts';

/** Where packages keep the files that cdnjs lists at their top. */
const BUILT_FOLDERS = ['', 'dist', 'build', 'lib', 'min', 'js', 'dist/browser', 'bin'];
const MOST_MANIFEST_BYTES = 1e6;

const entry = z.string().optional().catch(undefined);
const manifestSchema = z.object({
  name: z.string(),
  version: z.string().max(100),
  exports: z.any().optional(),
  unpkg: entry,
  jsdelivr: entry,
  browser: entry,
  module: entry,
  main: entry,
});

export type InstalledPackage = z.infer<typeof manifestSchema> & { folder: string };

/** The nearest copy, as Node finds it. */
export function findPackage(
  name: string,
  { folders, within }: PackageSearch,
): InstalledPackage | undefined {
  for (const parent of folders) {
    try {
      const folder = realpathSync(join(parent, 'node_modules', name));
      if (within && !isWithin(realpathSync(within), folder)) continue;
      const file = join(folder, 'package.json');
      if (!hasFile(folder, 'package.json') || statSync(file).size > MOST_MANIFEST_BYTES) continue;
      return { ...manifestSchema.parse(JSON.parse(readFileSync(file, 'utf8'))), folder };
    } catch {
      // It is not installed in this folder.
    }
  }
  return undefined;
}

/** The path within a package of the file that a CDN would send. */
export function fileFor(installed: InstalledPackage, address: PackageAddress): string | undefined {
  return namesFor(installed, address)
    .flatMap((name) => (name ? posix.normalize(name) : []))
    .flatMap((name) => [
      name,
      // CDNs minify on request.
      name.replace(/\.min(\.\w+)$/, '$1'),
      ...['.js', '.mjs', '/index.js'].map((ending) => name + ending),
    ])
    .find((name) => hasFile(installed.folder, name));
}

function namesFor(
  installed: InstalledPackage,
  { form, path }: PackageAddress,
): (string | undefined)[] {
  if (form === 'cdnjs') return BUILT_FOLDERS.map((folder) => posix.join(folder, path));
  const { browser, module, main = 'index.js' } = installed;
  if (form !== 'module') return path ? [path] : [installed[form], browser, main];
  const exported = exportedAs(installed, path ? `./${path}` : '.');
  return path ? [path, ...exported] : [...exported, module, browser, main];
}

function exportedAs(installed: InstalledPackage, subpath: string): string[] {
  try {
    return resolveExports(installed, subpath, { browser: true }) || [];
  } catch {
    return [];
  }
}

/** As in a game's folder, no dotfile counts, nor a link that leads out. */
function hasFile(folder: string, name: string): boolean {
  try {
    const file = realpathSync(join(folder, name));
    return isWithin(folder, file) && !isHidden(relative(folder, file)) && statSync(file).isFile();
  } catch {
    return false;
  }
}
