import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { sep } from 'node:path';
import type { Fence } from './browser.ts';
import { folderServer } from './folder.ts';
import type { Game } from './game.ts';

/** A game that a browser can open. */
export interface Host {
  url: string;
  fence: Fence | undefined;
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

  const url = await serve(game, listen);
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
    close: () => {
      for (const server of servers) server.close().closeAllConnections();
    },
  };
}

async function serve(game: Game, listen: (server: Server) => Promise<string>): Promise<string> {
  if ('url' in game) return game.url;
  if ('folder' in game) {
    const path = game.page.split(sep).map(encodeURIComponent).join('/');
    return `${await listen(folderServer(game.folder))}/${path}`;
  }
  const server = createServer((_request, response) => {
    response.writeHead(200, { 'Content-Type': 'text/html' }).end(game.html);
  });
  return `${await listen(server)}/`;
}
