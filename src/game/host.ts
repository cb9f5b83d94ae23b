import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { sep } from 'node:path';
import { InputError } from '../common/input-error.ts';
import type { Fence } from './browser.ts';
import { readBuild } from './build.ts';
import type { Environment, Hosting } from './environment.ts';
import { folderServer } from './folder-server.ts';
import type { Game } from './game.ts';
import { rootFor } from './needed-root.ts';
import { Outside } from './outside/outside.ts';

const MOST_MISSING = 200;

/** A game that a browser can open. */
export interface Host {
  url: string;
  fence: Fence | undefined;
  environment: Environment;
  /** The `--root` that would serve what the game has asked for so far from above its folder. */
  neededRoot(): string | undefined;
  close(): void;
}

/** Serves a game's folder on loopback, and fences its browser in unless the network is allowed. */
export async function hostGame(
  game: Game,
  allowNetwork: boolean,
  hosting: Hosting = {},
): Promise<Host> {
  const servers: Server[] = [];
  const listen = async (server: Server): Promise<string> => {
    servers.push(server);
    await new Promise<void>((resolve, reject) =>
      server.on('error', reject).listen(0, '127.0.0.1', resolve),
    );
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  };

  const close = (): void => {
    for (const server of servers) server.close().closeAllConnections();
  };

  const missing = new Set<string>();
  const first = await serve(game, listen, (path) => {
    if (missing.size < MOST_MISSING) missing.add(path);
  });
  const url = await startingAt(game, first, hosting.page).catch((error: unknown) => {
    close();
    throw error;
  });
  const { hostname, port, protocol } = new URL(url);
  const own = `${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`;
  const deadEnd = createServer().on('connection', (socket) => socket.destroy());
  return {
    url,
    fence: allowNetwork
      ? undefined
      : {
          proxy: await listen(deadEnd),
          // Without the first rule, Chromium lets every loopback address past a proxy.
          bypass: ['<-loopback>', own, ...(hosting.allowHosts ?? [])].join(';'),
        },
    environment: { storage: hosting.storage, outside: new Outside(hosting, allowNetwork) },
    neededRoot: () => ('folder' in game ? rootFor(game.folder, missing) : undefined),
    close,
  };
}

/** The address of a scenario's page, which is named as a link on the `first` page would name it. */
async function startingAt(game: Game, first: string, page: string | undefined): Promise<string> {
  const usual = new URL(game.suffix ?? '', first);
  if (page === undefined) return game.suffix ? usual.href : first;
  const url = URL.canParse(page, usual.href) ? new URL(page, usual) : undefined;
  if (url?.origin !== usual.origin) throw new InputError(`"${page}" is not a page of the game.`);
  if (!('folder' in game)) return url.href;
  const { ok } = await fetch(url, { method: 'HEAD' });
  if (!ok) throw new InputError(`The game's folder has no page "${page}".`);
  url.pathname = url.pathname.replace(/\/index\.html$/, '/');
  return url.href;
}

async function serve(
  game: Game,
  listen: (server: Server) => Promise<string>,
  onMissing: (path: string) => void,
): Promise<string> {
  if ('url' in game) return game.url;
  if ('folder' in game) {
    const path = game.page.split(sep).map(encodeURIComponent).join('/');
    const build = await readBuild(game.folder, game.page);
    const origin = await listen(folderServer({ ...game, build, onMissing }));
    // A page further down keeps its place, from which `../` leads to the rest of the root.
    const base = (!path.includes('/') && build.base) || '/';
    // Players open a folder's address, and a game's router may know no other.
    return `${origin}${base}${path}`.replace(/\/index\.html$/, '/');
  }
  const server = createServer((_request, response) => {
    response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8' }).end(game.html);
  });
  return `${await listen(server)}/`;
}
