import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

/** A query; or a hash after a file's name, after a slash, or in the last name of the path. */
const SUFFIX = /(\?|(?<=\.html?|\.json)#|(?<=\/)#\/|#(?=[^/\\]*$)).*$/is;

/**
 * Parts `dist/index.html?level=3` into its path and its query or hash. A file that really has such
 * a name is left whole, as is a folder like `C# games`. A relative path starts at `folder`.
 */
export function splitTarget(
  target: string,
  folder: string = '.',
): { path: string; suffix: string } {
  const suffix = SUFFIX.exec(target)?.[0] ?? '';
  // No name leads upwards, and on Windows even looking at `\\host\share` signs in to that host.
  const mayBeName =
    suffix !== '' && !/(^|[/\\])\.\.([/\\]|$)/.test(suffix) && !/^[/\\]{2}/.test(target);
  if (!suffix || (mayBeName && existsSync(resolve(folder, target))))
    return { path: target, suffix: '' };
  return { path: target.slice(0, -suffix.length) || '.', suffix };
}
