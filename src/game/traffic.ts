import { setTimeout as delay } from 'node:timers/promises';
import type { Devtools } from './browser.ts';

const MOST_LISTED = 20;
const LONGEST_TEXT = 300;
/** A request that takes longer is a stream or a long poll. */
const PATIENCE_MS = 3000;
/** Long enough for one finished load to set off the next. */
const QUIET_MS = 25;
const CODE = /\.(m?js|wasm)(\.gz|\.br)?(\?|$)/;
const NEVER_FINISH = ['Media', 'EventSource', 'Ping'];

/** What went wrong around the game, which often explains an inconclusive verdict. */
export interface Problems {
  blocked: string[];
  missing: string[];
  errors: string[];
  dialogs: string[];
  /** Those of the blocked and the missing that are code: scripts, workers and WebAssembly. */
  lostScripts: string[];
}

export function noProblems(): Problems {
  return { blocked: [], missing: [], errors: [], dialogs: [], lostScripts: [] };
}

export function addOnce(list: string[], text: string): void {
  const short = text.slice(0, LONGEST_TEXT);
  if (list.length < MOST_LISTED && !list.includes(short)) list.push(short);
}

/** Adds a page's blocked requests, missing files and uncaught errors to `problems`. */
export function watchProblems(
  devtools: Devtools,
  gameUrl: string,
  isFenced: boolean,
  problems: Problems,
): void {
  const { host, origin } = new URL(gameUrl);
  const local = (text: string): string => text.replaceAll(`${origin}/`, '');
  const lose = (list: string[], url: string, type?: string): void => {
    addOnce(list, local(url));
    if (type === 'Script' || CODE.test(url)) addOnce(problems.lostScripts, local(url));
  };
  const noteRequest = (url: string, type?: string): void => {
    const isOutside = /^(http|ws)s?:/.test(url) && URL.canParse(url) && new URL(url).host !== host;
    if (isFenced && isOutside) lose(problems.blocked, url, type);
  };
  devtools.on('Network.requestWillBeSent', ({ request, type }) => noteRequest(request.url, type));
  devtools.on('Network.webSocketCreated', ({ url }) => noteRequest(url));
  devtools.on('Network.responseReceived', ({ response: { status, url }, type }) => {
    if (status >= 400 && !url.endsWith('/favicon.ico')) lose(problems.missing, url, type);
  });
  devtools.on('Runtime.exceptionThrown', ({ exceptionDetails: { exception, text } }) => {
    const [message = text, ...stack] = String(
      exception?.description ?? exception?.value ?? text,
    ).split('\n');
    const place = /https?:\S+?:\d+(?=:\d+\)?$)/m.exec(stack.join('\n'));
    addOnce(problems.errors, local(place ? `${message} (${place[0]})` : message));
  });
}

/** Returns a function that waits until the page has no requests under way. */
export function watchRequests(devtools: Devtools): () => Promise<void> {
  const startedMs = new Map<string, number>();
  let isQuiet = true;
  devtools.on('Network.requestWillBeSent', ({ requestId, loaderId, type = 'Other' }) => {
    // A worker's script has no loader, and its end is reported to the worker.
    if (!loaderId || NEVER_FINISH.includes(type)) return;
    startedMs.set(requestId, performance.now());
    isQuiet = false;
  });
  devtools.on('Network.loadingFinished', ({ requestId }) => startedMs.delete(requestId));
  devtools.on('Network.loadingFailed', ({ requestId }) => startedMs.delete(requestId));

  return async () => {
    const giveUpMs = performance.now() + PATIENCE_MS;
    while (!isQuiet && performance.now() < giveUpMs) {
      isQuiet = [...startedMs.values()].every((ms) => performance.now() - ms > PATIENCE_MS);
      await delay(QUIET_MS);
    }
  };
}
