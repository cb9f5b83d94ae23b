import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { sep } from 'node:path';
import type { Fence } from './browser.ts';
import { readBuild } from './build.ts';
import { folderServer } from './folder-server.ts';
import type { Game } from './game.ts';
import { rootFor } from './needed-root.ts';

const MOST_MISSING = 200;

/** A game that a browser can open. */
export interface Host {
  url: string;
  fence: Fence | undefined;
  /** The `--root` that would serve what the game has asked for so far from above its folder. */
  neededRoot(): string | undefined;
  close(): void;
}

/** Serves a game's folder on loopback, and fences its browser in unless the network is allowed. */
export async function hostGame(game: Game, allowNetwork: boolean): Promise<Host> {
  const servers: Server[] = [];
  const listen = async (server: Server): Promise<string> => {
    servers.push(server);
    await new Promise<void>((resolve, reject) =>
      server.on('error', reject).listen(0, '127.0.0.1', resolve),
    );
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  };

  const missing = new Set<string>();
  const url = await serve(game, listen, (path) => {
    if (missing.size < MOST_MISSING) missing.add(path);
  });
  const { hostname, port, protocol } = new URL(url);
  const deadEnd = createServer().on('connection', (socket) => socket.destroy());
  return {
    url,
    fence: allowNetwork
      ? undefined
      : {
          proxy: await listen(deadEnd),
          // Without the first rule, Chromium lets every loopback address past a proxy.
          bypass: `<-loopback>;${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`,
        },
    neededRoot: () => ('folder' in game ? rootFor(game.folder, missing) : undefined),
    close: () => {
      for (const server of servers) server.close().closeAllConnections();
    },
  };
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
