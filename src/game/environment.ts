import { z } from 'zod';
import type { Devtools } from './browser.ts';
import type { Outside } from './outside/outside.ts';
import { outsideRulesSchema } from './outside/rules.ts';
import type { StoredItems } from './storage.ts';

/** Where a game starts, and what it gets from outside. It is the same in all runs of a scenario. */
export const hostingSchema = outsideRulesSchema.extend({
  /** As a link on the game's first page would name it: `boss.html`, or `?level=3`. */
  page: z.string().optional(),
  storage: z.record(z.string(), z.string()).optional(),
});
export type Hosting = z.infer<typeof hostingSchema>;

/** What a page needs of its `Hosting`. */
export interface Environment {
  storage: StoredItems | undefined;
  outside: Outside;
}

/** Fills the storage of the page at `url` before it loads. Gives a function to call once it has. */
export async function fillStorage(
  devtools: Devtools,
  url: string,
  storage: StoredItems,
): Promise<() => Promise<unknown>> {
  const source = `if (window === top && origin === ${JSON.stringify(new URL(url).origin)})
    for (const item of ${JSON.stringify(Object.entries(storage))}) localStorage.setItem(...item);`;
  const { identifier } = await devtools.send('Page.addScriptToEvaluateOnNewDocument', { source });
  // A game that reloads finds what it has saved since.
  return () => devtools.send('Page.removeScriptToEvaluateOnNewDocument', { identifier });
}

/** Gives a function that reads the `localStorage` of the page at `url`, even once that has closed. */
export async function watchStorage(devtools: Devtools, url: string): Promise<() => StoredItems> {
  const items = new Map<string, string>();
  const { origin } = new URL(url);
  const apply = (
    id: { isLocalStorage: boolean; securityOrigin?: string },
    edit: () => void,
  ): void => {
    if (id.isLocalStorage && id.securityOrigin === origin) edit();
  };
  for (const event of [
    'DOMStorage.domStorageItemAdded',
    'DOMStorage.domStorageItemUpdated',
  ] as const) {
    devtools.on(event, ({ storageId, key, newValue }) =>
      apply(storageId, () => items.set(key, newValue)),
    );
  }
  devtools.on('DOMStorage.domStorageItemRemoved', ({ storageId, key }) =>
    apply(storageId, () => items.delete(key)),
  );
  devtools.on('DOMStorage.domStorageItemsCleared', ({ storageId }) =>
    apply(storageId, () => items.clear()),
  );
  await devtools.send('DOMStorage.enable');
  return () => Object.fromEntries(items);
}
