// Patches for methods that a game calls millions of times. Unlike those of `patch.ts`, they make
// no closure and no list for a call.

/** Calls `listener` before each call of a method. */
export function tap<Self extends object, Args extends unknown[]>(
  owner: Self,
  name: string,
  listener: (self: Self, ...args: Args) => void,
): void {
  const original: unknown = Reflect.get(owner, name);
  if (typeof original !== 'function') return;
  Reflect.set(owner, name, function (this: Self, ...args: Args): unknown {
    listener(this, ...args);
    return original.apply(this, args);
  });
}

/** As `tap`, for a method that gives nothing back. It is called only if `listener` says so. */
export function gate<Self extends object, Args extends unknown[]>(
  owner: Self,
  name: string,
  listener: (self: Self, ...args: Args) => boolean,
): void {
  const original: unknown = Reflect.get(owner, name);
  if (typeof original !== 'function') return;
  // A CPU profile knows this function by its name.
  Reflect.set(owner, name, function passThroughGate(this: Self, ...args: Args): void {
    if (listener(this, ...args)) original.apply(this, args);
  });
}
