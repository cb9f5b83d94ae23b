import { type KeptStorage, readKept, setKeptAside, writeKept } from '../../bridge/kept.ts';
import { call, isDesktop } from './desktop.ts';

const CACHE_NAME = 'looplab.kept';

const desktopStorage: KeptStorage = {
  read: (name) => call(readKept, name),
  write: (name, bytes) => call(writeKept, { name, bytes }),
  setAside: (name) => call(setKeptAside, name),
};

/** `localStorage` holds only a few megabytes. A cache holds far more, and replaces entries whole. */
function browserStorage(): KeptStorage {
  const tabs = new BroadcastChannel(CACHE_NAME);
  return {
    read: (name) => withCache(async (cache) => (await cache.match(name))?.bytes()),
    write: (name, bytes) =>
      withCache(async (cache) => {
        await (bytes ? cache.put(name, new Response(bytes.slice())) : cache.delete(name));
        tabs.postMessage(name);
      }),
    setAside: (name) =>
      withCache(async (cache) => {
        const aside = `${name}.damaged-${Date.now()}`;
        await cache.put(aside, (await cache.match(name)) ?? new Response());
        await cache.delete(name);
        return `${aside} in this browser's cache "${CACHE_NAME}"`;
      }),
    watch: (name, listener) =>
      tabs.addEventListener('message', ({ data }) => data === name && listener()),
  };
}

export const keptStorage: KeptStorage = isDesktop ? desktopStorage : browserStorage();

/** The lock keeps requests in their order, across tabs too. */
async function withCache<Result>(job: (cache: Cache) => Promise<Result>): Promise<Result> {
  return await navigator.locks.request(CACHE_NAME, async () => job(await caches.open(CACHE_NAME)));
}
