import { withinGame } from '../place.ts';

// A page script runs in windows and in workers, and each browser lacks some classes.

export const IS_WINDOW = typeof document !== 'undefined';

/** The prototype of a global class. Patching that of a class which is not here does nothing. */
export function prototypeOf<Instance extends object>(name: string): Instance {
  return Reflect.get(globalThis, name)?.prototype ?? {};
}

/** What the game gave as an address, in the form that is the same in every run. */
export function addressOf(given: unknown): string {
  const text = String(given);
  const base = IS_WINDOW ? document.baseURI : location.href;
  return withinGame(URL.canParse(text, base) ? new URL(text, base).href : text, location.origin);
}
