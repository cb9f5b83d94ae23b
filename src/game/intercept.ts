import type { Protocol } from 'devtools-protocol';
import type { Devtools } from './browser.ts';
import type { Overlay } from './game.ts';
import type { Outside } from './outside/outside.ts';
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

export interface Interception {
  rewriter: Rewriter | undefined;
  patched: { origin: string; overlay: Overlay } | undefined;
  outside: Outside | undefined;
  /** Keeps scripts back while time moves, even if nothing changes them. */
  holdsScripts: boolean;
}

type Paused = Protocol.Fetch.RequestPausedEvent;

interface Answer {
  status: number;
  headers: Protocol.Fetch.HeaderEntry[];
  /** Left out where it is the server's own. */
  body?: Buffer | undefined;
  /** The tab's process keeps it for later runs, which then neither fetch nor decode it. */
  isKept?: boolean;
}

/** These describe the bytes that were sent, and not those that replace them. */
const STALE_HEADERS = /^(content-(length|encoding)|etag|last-modified)$/i;
const CACHE_HEADERS = /^(age|cache-control|date|expires|pragma|vary)$/i;
const KEEP = { name: 'Cache-Control', value: 'max-age=86400' };
const SCRIPT_HEADERS = [{ name: 'Content-Type', value: 'text/javascript' }];
/** A worker's script counts as `Other`. */
const CODE_TYPES = ['Document', 'Script', 'Other'] as const;
const NO_BODY = Buffer.alloc(0);

/**
 * Passes the documents and scripts of a page and its workers through the rewriter, whoever serves
 * them, and answers the outside addresses that have a stand-in. Scripts that will run without the
 * page script are left as they are.
 */
export async function intercept(
  devtools: Devtools,
  requests: Requests,
  { rewriter, patched, outside, holdsScripts }: Interception,
): Promise<void> {
  const seesCode = Boolean(holdsScripts || rewriter || patched);
  const forGame = async (paused: Paused, answer: Answer): Promise<Answer> => {
    const { resourceType, networkId } = paused;
    if (!seesCode || !CODE_TYPES.some((type) => type === resourceType)) return answer;
    const isFollowed =
      resourceType === 'Document' || (await requests.admit(networkId, resourceType));
    if (!isFollowed || answer.status !== 200) return answer;
    // A later script has to be kept back until time stops, which one from a cache could not be.
    const isKept = holdsScripts && resourceType === 'Script' && !requests.hasTimeMoved;
    return { ...answer, body: (await rewritten(paused, answer)) ?? answer.body, isKept };
  };
  const rewritten = async (paused: Paused, answer: Answer): Promise<Buffer | undefined> => {
    const { requestId, request, resourceType } = paused;
    const header = (name: string): string | undefined =>
      answer.headers.find((one) => one.name.toLowerCase() === name)?.value;
    const type = header('content-type') ?? '';
    const isPage = resourceType === 'Document' && type.includes('html');
    const isCode = isPage || resourceType === 'Script' || type.includes('javascript');
    if (!rewriter || !isCode) return undefined;
    const read = async (): Promise<Buffer> => {
      if (answer.body) return answer.body;
      const { body, base64Encoded } = await devtools.send('Fetch.getResponseBody', { requestId });
      return Buffer.from(body, base64Encoded ? 'base64' : 'utf8');
    };
    const served = { url: request.url, isPage, mapUrl: header('sourcemap'), read };
    return requests.delayFor(rewriter.rewrite(served));
  };

  devtools.on('Fetch.requestPaused', async (paused) => {
    const { requestId, responseStatusCode, responseErrorReason } = paused;
    const isUnsent = responseStatusCode === undefined && responseErrorReason === undefined;
    try {
      const answer = isUnsent ? await fromStandIn(paused, outside) : fromServer(paused, patched);
      await respond(devtools, requestId, answer && (await forGame(paused, answer)));
    } catch {
      // The page has closed, or has given the request up.
    }
  });
  const patterns: Protocol.Fetch.RequestPattern[] = [
    ...(outside?.standInHosts ?? []).map((host) => ({ urlPattern: `http*://${host}/*` })),
    ...(seesCode ? CODE_TYPES : []).map(
      (resourceType) => ({ resourceType, requestStage: 'Response' }) as const,
    ),
  ];
  if (patterns.length > 0) await devtools.send('Fetch.enable', { patterns });
}

function respond(devtools: Devtools, requestId: string, answer?: Answer): Promise<unknown> {
  if (!answer?.body && !answer?.isKept)
    return devtools.send('Fetch.continueRequest', { requestId });
  const { status, headers, body, isKept } = answer;
  const responseHeaders = headers
    .filter(
      ({ name }) => !(body && STALE_HEADERS.test(name)) && !(isKept && CACHE_HEADERS.test(name)),
    )
    .concat(isKept ? KEEP : []);
  const response = { requestId, responseCode: status, responseHeaders };
  return body
    ? devtools.send('Fetch.fulfillRequest', { ...response, body: body.toString('base64') })
    : devtools.send('Fetch.continueResponse', response);
}

function fromServer(paused: Paused, patched: Interception['patched']): Answer {
  const { request, resourceType, responseStatusCode = 0, responseHeaders = [] } = paused;
  const { origin, pathname } = new URL(request.url);
  const body = origin === patched?.origin ? patched.overlay.get(pathname) : undefined;
  if (!body) return { status: responseStatusCode, headers: responseHeaders };
  // A script that a patch adds is one that the server knows nothing of.
  const headers = resourceType === 'Document' ? responseHeaders : SCRIPT_HEADERS;
  return { status: 200, headers, body };
}

async function fromStandIn({ request }: Paused, outside?: Outside): Promise<Answer | undefined> {
  const standIn = outside?.standInFor(request.url);
  if (!standIn) return undefined;
  const asked = new Headers(request.headers);
  const answer = (status: number, more: Record<string, string>, body: Buffer = NO_BODY): Answer => {
    const headers = {
      'Access-Control-Allow-Origin': asked.get('Origin') ?? '*',
      'Access-Control-Allow-Credentials': 'true',
      'Access-Control-Allow-Headers': asked.get('Access-Control-Request-Headers') ?? '*',
      'Cross-Origin-Resource-Policy': 'cross-origin',
      ...more,
    };
    return {
      status,
      headers: Object.entries(headers).map(([name, value]) => ({ name, value })),
      body,
    };
  };
  if (request.method === 'OPTIONS') return answer(204, {});
  if ('redirect' in standIn) return answer(302, { Location: standIn.redirect });
  return standIn.read().then(
    (body) => answer(200, { 'Content-Type': standIn.type }, body),
    () => answer(404, {}),
  );
}
