import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { InputError } from '../common/input-error.ts';
import { fileWithin } from './folder.ts';
import type { SeedPlan } from './plan.ts';
import { splitTarget } from './target.ts';

const LOCAL_HOST = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/;
export const BUILD_FOLDERS = ['dist', 'build', 'public', 'www'];

/** A dev server; a page in a folder outside of which it can read nothing; or a lone page's text. */
export type Game = ({ url: string } | { folder: string; page: string } | { html: string }) & {
  /** Gives it the random values of another run. */
  seeds?: SeedPlan;
  overlay?: Overlay;
  /** The query or hash that a page in a folder is opened with. */
  suffix?: string;
};

/** Pages and scripts that the browser gets in place of the game's own, by their addresses' paths. */
export type Overlay = ReadonlyMap<string, Buffer>;

/** Makes sense of what the user named. `root` widens the folder that the page may load from. */
export async function findGame(target: string, root?: string): Promise<Game> {
  if (isAddress(target)) return { url: localUrl(target) };
  const { path, suffix } = splitTarget(target);
  return { ...(await findOnDisk(path, root)), ...(suffix && { suffix }) };
}

async function findOnDisk(target: string, root: string | undefined): Promise<Game> {
  const stats = await stat(target).catch(() => undefined);
  if (!stats) throw new InputError(`${target}: there is no such file or folder.`);
  if (!stats.isDirectory() && !isPage(target)) {
    throw new InputError(
      `${target} is not a game. Name a folder, an HTML file or a localhost address.`,
    );
  }
  const [home, name] = stats.isDirectory()
    ? [target, 'index.html']
    : [dirname(target), basename(target)];
  const folder = await realpath(root ?? home).catch(() => {
    throw new InputError(`${root ?? home}: there is no such folder.`);
  });
  const page = relative(folder, join(await realpath(home), name));
  if (await fileWithin(folder, page)) return { folder, page };
  if (await stat(join(home, name)).catch(() => undefined)) {
    throw new InputError(
      `${join(home, name)} is not a file inside ${resolve(root ?? home)}, once links are followed.`,
    );
  }
  throw new InputError(`${target} has no index.html.${await suggestPage(home)}`);
}

export function isAddress(target: string): boolean {
  return /^(https?:\/\/|(localhost|127\.0\.0\.1):\d)/i.test(target);
}

export function isPage(path: string): boolean {
  return /\.html?$/i.test(path);
}

/** Throws an `InputError` unless the address is on this computer. */
export function localUrl(target: string): string {
  const address = /^http/i.test(target) ? target : `http://${target}`;
  if (!URL.canParse(address)) throw new InputError(`${target} is not a valid address.`);
  const { hostname, href } = new URL(address);
  if (LOCAL_HOST.test(hostname)) return href;
  throw new InputError(
    `${target} is not on this computer. Check a folder, or a server on localhost.`,
  );
}

async function suggestPage(folder: string): Promise<string> {
  const names = await readdir(folder).catch(() => []);
  const found = names.find(isPage) ?? names.find((name) => BUILD_FOLDERS.includes(name));
  return found
    ? ` Did you mean ${join(folder, found)}?`
    : ' Name the folder that your build writes.';
}
