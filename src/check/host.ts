import { createReadStream } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { isAbsolute, join, relative, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import mime from 'mime/lite';
import type { Fence } from './browser.ts';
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

  const url =
    'url' in game
      ? game.url
      : `${await listen(folderServer(game.folder))}/${game.page.split(sep).map(encodeURIComponent).join('/')}`;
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

function folderServer(folder: string): Server {
  return createServer((request, response) => {
    respond(folder, request, response).catch(() => response.destroy());
  });
}

async function respond(
  folder: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  // A web site can point a name of its own at this port, but cannot make that name ours.
  const isOurs = request.headers.host === `127.0.0.1:${request.socket.localPort}`;
  const path = decodeURIComponent(request.url?.split('?')[0] ?? '');
  const file = isOurs ? await fileWithin(folder, path) : undefined;
  if (!file) return void response.writeHead(404).end();
  response.writeHead(200, {
    'Content-Type': mime.getType(file) ?? 'application/octet-stream',
    'Content-Length': (await stat(file)).size,
  });
  await pipeline(createReadStream(file), response);
}
