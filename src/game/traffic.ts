import type { Devtools } from './browser.ts';
import type { Environment } from './environment.ts';

const MOST_LISTED = 20;
const LONGEST_TEXT = 300;
const CODE = /\.(m?js|wasm)(\.gz|\.br)?(\?|$)/;

/** What went wrong around the game, which often explains an inconclusive verdict. */
export interface Problems {
  blocked: string[];
  missing: string[];
  errors: string[];
  dialogs: string[];
  /** Those of the blocked and the missing that are code: scripts, workers and WebAssembly. */
  lostScripts: string[];
}

interface WatchedPage {
  url: string;
  isFenced: boolean;
  environment?: Environment | undefined;
}

export function noProblems(): Problems {
  return { blocked: [], missing: [], errors: [], dialogs: [], lostScripts: [] };
}

/** The lists of problems that are not empty, each under its heading. */
export function problemLists(
  result: Pick<Problems, 'blocked' | 'missing' | 'errors' | 'dialogs'>,
): { heading: string; items: string[] }[] {
  return [
    { heading: 'Blocked requests', items: result.blocked },
    { heading: 'Missing files', items: result.missing },
    { heading: 'Errors in the game', items: result.errors },
    { heading: 'Dialogs, answered at once', items: result.dialogs },
  ].filter(({ items }) => items.length > 0);
}

export function addOnce(list: string[], text: string): void {
  const short = text.slice(0, LONGEST_TEXT);
  if (list.length < MOST_LISTED && !list.includes(short)) list.push(short);
}

/** Adds a page's or a worker's blocked requests, missing files and uncaught errors to `problems`. */
export function watchProblems(
  devtools: Devtools,
  { url: gameUrl, isFenced, environment }: WatchedPage,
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
    if (!isFenced || !isOutside) return;
    if (environment?.outside.isBlocked(url) ?? true) lose(problems.blocked, url, type);
  };
  devtools.on('Network.requestWillBeSent', ({ request, type }) => noteRequest(request.url, type));
  devtools.on('Network.webSocketCreated', ({ url }) => noteRequest(url));
  devtools.on('Network.responseReceived', ({ response: { status, url }, type }) => {
    if (status >= 400 && !url.endsWith('/favicon.ico')) lose(problems.missing, url, type);
  });
  devtools.on('Runtime.exceptionThrown', ({ exceptionDetails: { exception, text } }) => {
    // A worker's error is reported again by each of its parents, with nothing in it.
    if (!exception?.description && !exception?.value && text === 'Uncaught') return;
    const [message = text, ...stack] = String(
      exception?.description ?? exception?.value ?? text,
    ).split('\n');
    const place = /https?:\S+?:\d+:\d+(?=\)?$)/m.exec(stack.join('\n'));
    addOnce(problems.errors, local(place ? `${message} (${place[0]})` : message));
  });
}
