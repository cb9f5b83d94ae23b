import { signal } from '@preact/signals';
import { isSame } from '../../../common/is-same.ts';
import { MAX_STORAGE_BYTES, readStorageFile, type StoredItems } from '../../../game/storage.ts';
import { openFile } from '../../platform/files.ts';
import { attempt } from '../../ui/notices.ts';
import { addScenario, scenario, setStorage } from './scenarios.ts';
import { game } from './state.ts';

/** What a game had in `localStorage` when the user stopped playing it, and at which page. */
export interface LeftStorage {
  game: string;
  page: string | undefined;
  items: StoredItems;
}

/** Offered as the start of a new scenario. */
export const leftStorage = signal<LeftStorage | undefined>(undefined);

export function startFromLeftStorage(): void {
  const left = leftStorage.value;
  if (left?.game !== game.value) return;
  addScenario({ ...(left.page && { page: left.page }), storage: left.items });
}

/** Nothing that a scenario starts from already is offered again. */
export function isOnOffer(left: LeftStorage | undefined): left is LeftStorage {
  return left?.game === game.value && !isSame(left.items, scenario.value.storage);
}

export function openStorage(): Promise<void> {
  return attempt(async () => {
    const file = await openFile({
      label: 'localStorage as JSON',
      extensions: ['json'],
      maxBytes: MAX_STORAGE_BYTES,
    });
    if (file) setStorage(readStorageFile(file.name, file.bytes));
  });
}
