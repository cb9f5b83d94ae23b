import type { KeptStorage } from '../../../bridge/kept.ts';
import { isDesktop } from '../../platform/desktop.ts';
import { keptStorage } from '../../platform/kept-storage.ts';

const FIRST_SLOT = 'recording';
/** Recordings of closed tabs are looked for in this many slots. More tabs than that can record. */
const SEARCHED_SLOTS = 32;

/**
 * The name to keep this page's recording under. Each tab of a browser holds one of its own until it
 * closes, and takes that of a closed tab first if an unsaved recording is left in it.
 */
export async function claimSlot(on: KeptStorage = keptStorage): Promise<string> {
  if (isDesktop || !navigator.locks) return FIRST_SLOT;
  for (let index = 0; index < SEARCHED_SLOTS; index++) {
    const name = slotName(index);
    const isInUse = await on.read(name).catch(() => undefined);
    if (isInUse && (await lock(name))) return name;
  }
  for (let index = 0; ; index++) {
    if (await lock(slotName(index))) return slotName(index);
  }
}

function slotName(index: number): string {
  return index === 0 ? FIRST_SLOT : `${FIRST_SLOT}-tab${index + 1}`;
}

/** False if another tab has it. Otherwise this page holds it for as long as it lives. */
function lock(name: string): Promise<boolean> {
  return new Promise((resolve) => {
    const hold = (granted: Lock | null): Promise<never> | undefined => {
      resolve(granted !== null);
      return granted ? new Promise(() => {}) : undefined;
    };
    // A page that may take no lock may not store anything either.
    navigator.locks
      .request(`looplab.${name}`, { ifAvailable: true }, hold)
      .catch(() => resolve(true));
  });
}
