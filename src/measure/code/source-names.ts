import { isHidden } from '../../game/folder.ts';
import { decoded, packageAt } from '../../game/outside/addresses.ts';

/** Where Linux, macOS and Windows keep people's files and builds. */
const ON_DISK =
  /^([a-z]:|home|Users|Volumes|root|tmp|private|var|mnt|opt|srv|builds|workspaces?)\/.+\//i;
const CODE = /\.([cm]?[jt]sx?|html?|vue|svelte|coffee|hx|dart|elm|res|kt|scala|cljs)$/i;

/** The path that a person knows a file by: no origin, no query and no bundler's prefix. */
function fileOf(url: string): string {
  const path = url
    .replace(/^[\w-]+:\/\/[^/]*/, '')
    .replace(/[?#].*/, '')
    .replaceAll('\\', '/');
  const tidy = path
    .replace(/^\/@fs\//, '')
    .replace(/^(\.{0,2}\/)+/, '')
    .replace(/^.*\/(?=node_modules\/)/, '')
    .replace(/(^|\/)$/, '$1index.html');
  return decoded(tidy);
}

/** The name of a script as it is served. Vite serves what lies outside its root by its whole path. */
export function scriptNameOf(url: string): string {
  const onCdn = packageAt(url);
  if (onCdn) return `node_modules/${onCdn.name}/${onCdn.path || 'index.js'}`;
  const file = fileOf(url);
  const isOnDisk = url.includes('/@fs/') && !file.startsWith('node_modules/');
  return isOnDisk ? file.slice(projectFolderOf([file]).length) : file;
}

/**
 * The names of a map's sources, by their addresses. A name never holds the folders of the computer
 * that built the game. A source that may be a secret has no name: a dotfile, or a file that is
 * neither code nor held by the map.
 */
export function namesOf(sources: { url: string; hasText: boolean }[]): Map<string, string> {
  const files = sources.map(({ url }) => fileOf(url).replace(/^.*\/(?=[a-z]:\/)/i, ''));
  const folder = projectFolderOf(files.filter((file) => ON_DISK.test(file)));
  const names = new Map<string, string>();
  for (const [index, { url, hasText }] of sources.entries()) {
    const file = files[index] ?? '';
    const name = ON_DISK.test(file) ? file.slice(folder.length) : file;
    if (!isHidden(name) && (hasText || isPlainCodePath(name))) names.set(url, name);
  }
  return names;
}

/** Its text is asked of the game's server, which must not read the name as another. */
function isPlainCodePath(name: string): boolean {
  return CODE.test(name) && !/[%?#]|(^|\/)(\.\.|@fs)\//.test(name);
}

/** The deepest folder that holds all the files and is not itself within `src`. */
function projectFolderOf([first = '', ...others]: string[]): string {
  let folder = first.replace(/[^/]*$/, '');
  while (!others.every((file) => file.startsWith(folder))) folder = folder.replace(/[^/]*\/$/, '');
  return folder.replace(/^(.*\/)src\/.*$/, '$1');
}
