import { realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { isWithin } from '../common/within.ts';

/** The real path of a file, if it is in `folder` once every link is followed. */
export async function fileWithin(folder: string, path: string): Promise<string | undefined> {
  try {
    const real = await realpath(join(folder, path));
    if (!isWithin(folder, real)) return undefined;
    const stats = await stat(real);
    if (stats.isFile()) return real;
    return stats.isDirectory() && !path.endsWith('index.html')
      ? fileWithin(folder, join(path, 'index.html'))
      : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Whether a path within a game's folder is a dotfile, such as `.env`, or lies under one, such as
 * `.git`. Those hold secrets, but for the folders in which tools keep packages: `node_modules/.vite`.
 */
export function isHidden(path: string): boolean {
  const parts = path.split(/[/\\]/).filter((part) => !/^\.{0,2}$/.test(part));
  return parts.some((part, index) => {
    const holdsPackages = parts[index - 1] === 'node_modules' && index < parts.length - 1;
    return part.startsWith('.') && (!holdsPackages || part === '.git');
  });
}
