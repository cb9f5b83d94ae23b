import { InputError } from '../common/input-error.ts';
import type { Devtools } from './browser.ts';
import { type Environment, fillStorage } from './environment.ts';
import type { Overlay } from './game.ts';
import { intercept, type Rewriter } from './intercept.ts';
import type { PagePlan } from './plan.ts';
import { Requests } from './requests.ts';
import { type DevtoolsTarget, joinTargets } from './targets.ts';

/** Chromium has known the permission by each of these names. */
const LOOPBACK_PERMISSIONS = ['loopback-network', 'local-network-access'];
const PLAN_SLOT = 'globalThis.__looplabPlan';

/** What goes into a game's page before any of the game's own code. */
export interface Visit {
  /** The text of a page script that calls `hostPage`. */
  script: string;
  plan: PagePlan;
  rewriter?: Rewriter | undefined;
  overlay?: Overlay | undefined;
  environment?: Environment | undefined;
  /** The scripts in the process's cache were rewritten as these are to be. */
  keepsCache?: boolean;
}

/** What a run keeps its eye on. */
export interface Watch {
  requests?: Requests;
  /** Called for the page and for each of its frames and workers, before it runs. */
  onTarget?(target: DevtoolsTarget): Promise<unknown>;
}

/** Opens the game with its time replaced, and waits until it has loaded. */
export async function visit(
  devtools: Devtools,
  url: string,
  { script, plan, rewriter, overlay, environment, keepsCache }: Visit,
  { requests = new Requests(), onTarget }: Watch = {},
): Promise<void> {
  const { storage, outside } = environment ?? {};
  const standInHosts = outside?.standInHosts;
  const told: PagePlan = { ...plan, isRewritten: rewriter !== undefined, standInHosts };
  const isStepped = plan.mode !== 'play';
  await Promise.all([
    keepsCache || emptyCache(devtools),
    joinTargets(devtools, sourcesOf(script, told), (target) => {
      requests.watch(target);
      return onTarget?.(target);
    }),
    devtools.send('Animation.enable'),
    // In a check, the page script moves CSS animations on by itself.
    devtools.send('Animation.setPlaybackRate', { playbackRate: isStepped ? 0 : 1 }),
    intercept(devtools, requests, {
      rewriter,
      patched: overlay && { origin: new URL(url).origin, overlay },
      outside,
      holdsScripts: isStepped,
    }),
    (rewriter || overlay) && allowLoopback(devtools, url),
  ]);
  // The page script answers the game's dialogs, but not those of other origins, or on leaving.
  devtools.on('Page.javascriptDialogOpening', () => {
    devtools.send('Page.handleJavaScriptDialog', { accept: true }).catch(() => undefined);
  });
  const loaded = new Promise((resolve) => devtools.on('Page.loadEventFired', resolve));
  let status = 0;
  devtools.on('Network.responseReceived', ({ response }) => {
    status ||= response.status;
  });
  const endFilling = storage && (await fillStorage(devtools, url, storage));
  const { errorText } = await devtools.send('Page.navigate', { url });
  if (errorText)
    throw new InputError(`Could not open ${url} (${errorText}). Is its server running?`);
  await loaded;
  await endFilling?.();
  if (status >= 400) throw new InputError(`Could not open ${url}: the server answered ${status}.`);
}

/** The plan goes ahead by itself, so that the script is the same in every run and is compiled once. */
function sourcesOf(script: string, plan: PagePlan): string[] {
  // A game may have a `Text` or a `Map` of its own, which must not take the place of the browser's.
  const classes = new Set(script.match(/\b[A-Z]\w*[a-z]\w*/g));
  return [
    `${PLAN_SLOT} = ${JSON.stringify(plan)};`,
    `{ const { ${[...classes]} } = globalThis, PLAN = ${PLAN_SLOT}; delete ${PLAN_SLOT};\n${script} }`,
  ];
}

function emptyCache(devtools: Devtools): Promise<unknown> {
  return Promise.all(
    [true, false].map((cacheDisabled) =>
      devtools.send('Network.setCacheDisabled', { cacheDisabled }),
    ),
  );
}

/**
 * A rewritten page comes from no address, so Local Network Access takes it for a public one, and
 * keeps it from its own server's sockets. This gives back what it had. The fence is not affected.
 */
async function allowLoopback(devtools: Devtools, url: string): Promise<void> {
  const { browserContextId } = (await devtools.send('Target.getTargetInfo', {})).targetInfo;
  const grant = { setting: 'granted', origin: new URL(url).origin, browserContextId } as const;
  await Promise.allSettled(
    LOOPBACK_PERMISSIONS.map((name) =>
      devtools.send('Browser.setPermission', { ...grant, permission: { name } }),
    ),
  );
}
