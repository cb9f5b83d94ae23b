import { createReadStream } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { isAbsolute, join, relative, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import mime from 'mime/lite';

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

export function folderServer(folder: string): Server {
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
