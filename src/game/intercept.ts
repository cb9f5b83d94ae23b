import type { Devtools } from './browser.ts';
import type { Overlay } from './game.ts';
import type { Requests } from './requests.ts';

/** A page or a script on its way to the browser. */
export interface Served {
  url: string;
  isPage: boolean;
  /** Where the `SourceMap` header points, if there is one. */
  mapUrl: string | undefined;
  read(): Promise<Buffer>;
}

export interface Rewriter {
  /** Gives what the browser gets instead, or nothing to leave it as it is. */
  rewrite(served: Served): Promise<Buffer | undefined>;
}

/** These describe the bytes that were sent, and not those that replace them. */
const STALE_HEADERS = /^(content-(length|encoding)|etag|last-modified)$/i;
const SCRIPT_HEADERS = [{ name: 'Content-Type', value: 'text/javascript' }];

/**
 * Passes the documents and scripts of a page and its workers through `rewriter`, whoever serves
 * them. Scripts that will run without the page script are left as they are.
 */
export function intercept(
  devtools: Devtools,
  requests: Requests,
  rewriter: Rewriter | undefined,
  patched?: { origin: string; overlay: Overlay },
): Promise<unknown> {
  devtools.on('Fetch.requestPaused', async (paused) => {
    const { requestId, request, resourceType, responseStatusCode } = paused;
    const { origin, pathname } = new URL(request.url);
    const overlaid = origin === patched?.origin ? patched.overlay.get(pathname) : undefined;
    // A script that a patch adds is one that the server knows nothing of.
    const responseHeaders =
      overlaid && resourceType === 'Script' ? SCRIPT_HEADERS : (paused.responseHeaders ?? []);
    const header = (name: string): string | undefined =>
      responseHeaders.find((one) => one.name.toLowerCase() === name)?.value;
    const type = header('content-type') ?? '';
    const isPage = resourceType === 'Document' && type.includes('html');
    const isCode = isPage || resourceType === 'Script' || type.includes('javascript');
    const read = async (): Promise<Buffer> => {
      if (overlaid) return overlaid;
      const { body, base64Encoded } = await devtools.send('Fetch.getResponseBody', { requestId });
      return Buffer.from(body, base64Encoded ? 'base64' : 'utf8');
    };
    try {
      const served = { url: request.url, isPage, mapUrl: header('sourcemap'), read };
      const isFollowed = resourceType === 'Document' || (await requests.admit(paused.networkId));
      const isOffered =
        rewriter && isCode && isFollowed && (overlaid || responseStatusCode === 200);
      const body = (isOffered && (await requests.delayFor(rewriter.rewrite(served)))) || overlaid;
      if (!body) return void (await devtools.send('Fetch.continueRequest', { requestId }));
      await devtools.send('Fetch.fulfillRequest', {
        requestId,
        responseCode: 200,
        responseHeaders: responseHeaders.filter(({ name }) => !STALE_HEADERS.test(name)),
        body: body.toString('base64'),
      });
    } catch {
      // The page has closed, or has given the request up.
    }
  });
  // A worker's script counts as `Other`.
  const types = ['Document', 'Script', 'Other'] as const;
  return devtools.send('Fetch.enable', {
    patterns: types.map((resourceType) => ({ resourceType, requestStage: 'Response' })),
  });
}
