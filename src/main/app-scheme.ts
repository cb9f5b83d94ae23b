import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { app, type CustomScheme, protocol } from 'electron';
import mime from 'mime/lite';
import { PAGE_HEADERS } from './page-headers.ts';

/** Only a standard, secure scheme can be cross-origin isolated; `file:` cannot. */
export const APP_SCHEME: CustomScheme = {
  scheme: 'looplab',
  privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true },
};

const devServerUrl = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;

export const PAGE_URL = new URL(devServerUrl ?? `${APP_SCHEME.scheme}://app/`).href;

/** Serves the built renderer to the app's own session, and to no other. */
export function serveRenderer(folder: string): void {
  protocol.handle(APP_SCHEME.scheme, async ({ url }) => {
    // The URL parser has resolved every "..", and the path is never decoded: it stays inside.
    const { pathname } = new URL(url);
    const file = join(folder, pathname === '/' ? 'index.html' : pathname);
    try {
      const type = mime.getType(file) ?? 'application/octet-stream';
      const headers = { ...PAGE_HEADERS, 'Content-Type': type };
      return new Response(await readFile(file), { headers });
    } catch {
      return new Response(null, { status: 404 });
    }
  });
}
