import type { Cancel } from '../host.ts';

/** Redefines a property if there is one. Undoing it does nothing if other code has done so since. */
export function override(target: object, name: string, ours: PropertyDescriptor): Cancel {
  const before = Object.getOwnPropertyDescriptor(target, name);
  if (name in target) {
    const writable = ours.get ? {} : { writable: true };
    Object.defineProperty(target, name, { ...ours, ...writable, configurable: true });
  }
  return () => {
    const present = Object.getOwnPropertyDescriptor(target, name);
    if (present?.value !== ours.value || present?.get !== ours.get) return;
    if (before) Object.defineProperty(target, name, before);
    else Reflect.deleteProperty(target, name);
  };
}
