import { readFile, realpath, stat } from 'node:fs/promises';
import { basename, join, relative } from 'node:path';
import mime from 'mime/lite';
import satisfies from 'semver/functions/satisfies.js';
import validRange from 'semver/ranges/valid.js';
import { fileWithin, isHidden } from '../folder.ts';
import { CDN_HOSTS, installCommand, MODULE_HOST, packageAt } from './addresses.ts';
import { asModule } from './modules.ts';
import { fileFor, findPackage, type InstalledPackage } from './packages.ts';
import type { OutsideRules } from './rules.ts';

const MOST_NOTES = 20;

/** What the browser gets in place of an outside server's answer. */
export type StandIn = { redirect: string } | { type: string; read(): Promise<Buffer> };

/** Says what becomes of each request that a game makes beyond its own origin. */
export class Outside {
  /** Those with an address that may have a stand-in. */
  readonly standInHosts: string[];
  readonly #rules: OutsideRules;
  readonly #allowNetwork: boolean;
  readonly #served: { address: URL; path: string }[];
  readonly #packages = new Map<string, InstalledPackage | undefined>();
  readonly #notes = new Set<string>();

  constructor(rules: OutsideRules, allowNetwork: boolean) {
    this.#rules = rules;
    this.#allowNetwork = allowNetwork;
    this.#served = Object.entries(rules.serve ?? {})
      .map(([address, path]) => ({ address: new URL(address, 'https://localhost'), path }))
      .sort((a, b) => b.address.href.length - a.address.href.length);
    const blocked = CDN_HOSTS.filter((host) => !this.#isAllowed(new URL(`https://${host}`)));
    this.standInHosts = [...blocked, ...this.#served.map(({ address }) => address.host)];
  }

  /** For the user: what has stood in for what, and how to get what had no stand-in. */
  get notes(): string[] {
    return [...this.#notes].sort();
  }

  isBlocked(url: string): boolean {
    return !this.#isAllowed(new URL(url)) && !this.standInFor(url);
  }

  standInFor(url: string): StandIn | undefined {
    const wanted = new URL(url);
    if (!/^https?:$/.test(wanted.protocol)) return undefined;
    return this.#fromFile(wanted) ?? (this.#isAllowed(wanted) ? undefined : this.#fromPackage(url));
  }

  #isAllowed({ hostname, port, protocol }: URL): boolean {
    const names = [hostname, `${hostname}:${port || (/^(https|wss):/.test(protocol) ? 443 : 80)}`];
    const { allowHosts = [] } = this.#rules;
    return this.#allowNetwork || allowHosts.some((host) => names.includes(host.toLowerCase()));
  }

  /** The scheme does not count, since `//host/a.js` takes the page's. A query counts if it is given. */
  #fromFile({ host, pathname, search }: URL): StandIn | undefined {
    const rule = this.#served.find(
      ({ address }) =>
        address.host === host &&
        [search, ''].includes(address.search) &&
        (address.pathname === pathname ||
          (address.pathname.endsWith('/') && pathname.startsWith(address.pathname))),
    );
    if (!rule) return undefined;
    const { address, path } = rule;
    this.#note(`Served ${address.href} from the local ${basename(path)}.`);
    const rest = pathname.slice(address.pathname.length);
    return {
      type: typeOf(rest || path, pathname),
      read: async () => readFile(await fileUnder(path, decodeURIComponent(rest))),
    };
  }

  #fromPackage(url: string): StandIn | undefined {
    const address = packageAt(url);
    if (!address) return undefined;
    const { name, version, path, form } = address;
    const { host } = new URL(url);
    const installed = this.#installed(name);
    // Another version of an engine may keep time differently, and so give another verdict.
    const isRight =
      installed &&
      (!validRange(version) || satisfies(installed.version, version, { includePrerelease: true }));
    if (!installed || !isRight) {
      const wanted = `The game loads ${name}${version && ` ${version}`} from ${host}`;
      const instead = installed ? `, but ${installed.version} is installed` : '';
      this.#note(`${wanted}${instead}. To run it offline: ${installCommand(address)}`);
      return undefined;
    }
    const copy = `the installed ${name} ${installed.version}`;
    const file = fileFor(installed, address);
    if (!file) {
      this.#note(`There is no ${path || 'main file'} in ${copy}. Use --serve ${url}=FILE`);
      return undefined;
    }
    // A file finds its neighbours from its own address.
    const isModule = form === 'module';
    const home = isModule ? MODULE_HOST : 'unpkg.com';
    const exact = new URL(`https://${home}/${name}@${installed.version}/${file}`).href;
    if (url !== exact && (isModule || !path)) return { redirect: exact };
    this.#note(`Used ${copy} from node_modules, in place of its CDN.`);
    const type = typeOf(file);
    const read = async (): Promise<Buffer> => {
      const bytes = await readFile(join(installed.folder, file));
      const isScript = isModule && type.includes('javascript');
      return isScript ? Buffer.from(await asModule(bytes.toString())) : bytes;
    };
    return { type, read };
  }

  #installed(name: string): InstalledPackage | undefined {
    const { packages = { folders: [] } } = this.#rules;
    if (!this.#packages.has(name)) this.#packages.set(name, findPackage(name, packages));
    return this.#packages.get(name);
  }

  #note(text: string): void {
    if (this.#notes.size < MOST_NOTES) this.#notes.add(text);
  }
}

/** CDNs name UTF-8, whatever encoding the page has. */
function typeOf(...names: string[]): string {
  const types = names.map((name) => mime.getType(name.replace(/\.cjs$/, '.js')));
  const type = types.find(Boolean) ?? 'application/octet-stream';
  return type.startsWith('text/') ? `${type}; charset=utf-8` : type;
}

/** A served file itself, or one that a game may read in a served folder. */
async function fileUnder(path: string, rest: string): Promise<string> {
  if (!rest && (await stat(path)).isFile()) return path;
  const folder = await realpath(path);
  const file = await fileWithin(folder, rest);
  if (file && !isHidden(relative(folder, file))) return file;
  throw new Error(`There is no ${rest} to serve.`);
}
