import { realpath, stat } from 'node:fs/promises';
import { isAbsolute, join, relative, sep } from 'node:path';

/** The real path of a file, if it is in `folder` once every link is followed. */
export async function fileWithin(folder: string, path: string): Promise<string | undefined> {
  try {
    const real = await realpath(join(folder, path));
    const inside = relative(folder, real);
    if (inside.split(sep)[0] === '..' || isAbsolute(inside)) return undefined;
    const stats = await stat(real);
    if (stats.isFile()) return real;
    return stats.isDirectory() && !path.endsWith('index.html')
      ? fileWithin(folder, join(path, 'index.html'))
      : undefined;
  } catch {
    return undefined;
  }
}
