import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import {
  createServer,
  type IncomingMessage,
  type OutgoingHttpHeaders,
  type Server,
  type ServerResponse,
} from 'node:http';
import { dirname, extname, join, relative } from 'node:path';
import { pipeline } from 'node:stream/promises';
import mime from 'mime/lite';
import parseRange, { type Range } from 'range-parser';
import type { Build } from './build.ts';
import { fileWithin, isHidden } from './folder.ts';

const ENCODINGS: Record<string, string> = { '.gz': 'gzip', '.br': 'br' };
/** Unlike `require-corp`, this lets in files of other origins where the network is allowed. */
const ISOLATION = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'credentialless',
};
const NAMES_CHARSET = /<meta\b[^<>]*\bcharset\s*=/i;

/** A game's folder, and how to serve it. */
export interface ServedFolder {
  folder: string;
  page: string;
  build: Build;
  onMissing(path: string): void;
}

export function folderServer(site: ServedFolder): Server {
  return createServer((request, response) => {
    respond(site, request, response).catch(() => response.destroy());
  });
}

async function respond(
  site: ServedFolder,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  // A web site can point a name of its own at this port, but cannot make that name ours.
  const isOurs = request.headers.host === `127.0.0.1:${request.socket.localPort}`;
  const file = isOurs ? await find(site, request.url?.split('?')[0] ?? '') : undefined;
  if (!file) return void response.writeHead(404).end();

  const { size } = await stat(file);
  const headers: OutgoingHttpHeaders = {
    ...(await describe(file, request, site.build)),
    ...(site.build.isIsolated && ISOLATION),
  };
  // Without ranges, a browser may not learn how long a sound is, and cannot seek in it.
  const range = headers['Content-Encoding'] ? undefined : rangeOf(request.headers.range, size);
  response.writeHead(range ? 206 : 200, {
    ...headers,
    'Content-Length': range ? range.end - range.start + 1 : size,
    ...(range && { 'Content-Range': `bytes ${range.start}-${range.end}/${size}` }),
  });
  await pipeline(createReadStream(file, range), response);
}

async function find(
  { folder, page, build: { base }, onMissing }: ServedFolder,
  urlPath: string,
): Promise<string | undefined> {
  const isUnderBase = base !== undefined && urlPath.startsWith(base);
  const path = decodeURIComponent(isUnderBase ? urlPath.slice(base.length) : urlPath);
  const name = isUnderBase ? join(dirname(page), path) : path;
  // On macOS, where the game may have been made, an accent is found however it is spelt.
  const spellings = new Set([name, name.normalize('NFC'), name.normalize('NFD')]);
  const file = (await Promise.all([...spellings].map((one) => fileWithin(folder, one)))).find(
    Boolean,
  );
  if (!file && !isUnderBase) onMissing(path);
  // The user has named the page, so the folders that lead to it are no secret: `.output/public`.
  const isSecret = (one: string): boolean => isHidden(relative(join(folder, dirname(page)), one));
  const isPage = file === join(folder, page);
  return file && (isPage || ![file, join(folder, name)].some(isSecret)) ? file : undefined;
}

/** `game.wasm.br` is WebAssembly, which the browser unpacks. */
async function describe(
  file: string,
  request: IncomingMessage,
  build: Build,
): Promise<OutgoingHttpHeaders> {
  const ending = extname(file);
  const isFetched = request.headers['sec-fetch-dest'] === 'empty';
  const encoding = ending === '.gz' && isFetched && build.inflates ? undefined : ENCODINGS[ending];
  const type = mime.getType(encoding ? file.slice(0, -ending.length) : file);
  const charset = type === 'text/html' ? await charsetOf(file) : '';
  return {
    'Content-Type': (type ?? 'application/octet-stream') + charset,
    ...(encoding && { 'Content-Encoding': encoding }),
  };
}

/** As web hosts do, this names UTF-8, unless the page names an encoding or is written in another. */
async function charsetOf(page: string): Promise<string> {
  const bytes = await readFile(page);
  return isUtf8(bytes) && !NAMES_CHARSET.test(bytes.toString()) ? '; charset=utf-8' : '';
}

/** A server may answer several ranges, or a bad one, with the whole file. */
function rangeOf(header: string = '', size: number): Range | undefined {
  const ranges = parseRange(size, header);
  return Array.isArray(ranges) && ranges.type === 'bytes' && ranges.length === 1
    ? ranges[0]
    : undefined;
}
