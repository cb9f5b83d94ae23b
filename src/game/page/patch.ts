/** Those of the classes that this global has: a worker lacks some. */
export function prototypesOf<Instance extends object>(...classes: string[]): Instance[] {
  return classes.flatMap((name) => Reflect.get(globalThis, name)?.prototype ?? []);
}

/** Replaces a method with `around`, which may call the original through `proceed`. */
export function wrap<Self extends object, Args extends unknown[]>(
  owner: Self,
  name: string,
  around: (self: Self, args: Args, proceed: () => unknown) => unknown,
): void {
  const original: unknown = Reflect.get(owner, name);
  if (typeof original !== 'function') return;
  Reflect.set(owner, name, function (this: Self, ...args: Args): unknown {
    return around(this, args, () => original.apply(this, args));
  });
}

/** Calls `listener` after each call of a method that did not throw. */
export function after<Self extends object, Args extends unknown[]>(
  owner: Self,
  name: string,
  listener: (self: Self, args: Args, result: unknown) => void,
): void {
  wrap<Self, Args>(owner, name, (self, args, proceed) => {
    const result = proceed();
    listener(self, args, result);
    return result;
  });
}

/** Replaces a property's getter. `read` gives the real value. */
export function wrapGetter<Self extends object>(
  owner: Self,
  name: string,
  around: (self: Self, read: () => unknown) => unknown,
): void {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, {
    ...original,
    get(this: Self): unknown {
      return around(this, () => original?.get?.call(this));
    },
  });
}

/** Replaces a property's setter. `write` sets the real value. */
export function wrapSetter<Self extends object>(
  owner: Self,
  name: string,
  around: (self: Self, value: unknown, write: () => void) => void,
): void {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, {
    ...original,
    set(this: Self, value: unknown): void {
      around(this, value, () => original?.set?.call(this, value));
    },
  });
}

/** Calls `listener` after each write to a property. */
export function afterSet<Self extends object>(
  owner: Self,
  name: string,
  listener: (self: Self) => void,
): void {
  wrapSetter(owner, name, (self, _value, write) => {
    write();
    listener(self);
  });
}

/** Replaces the constructor of a global class with `around`, which may call it through `make`. */
export function wrapNew<Instance extends object, Args extends unknown[]>(
  name: string,
  around: (args: Args, make: (...args: Args) => Instance) => Instance,
): void {
  const original: unknown = Reflect.get(globalThis, name);
  if (typeof original !== 'function') return;
  const spy = new Proxy(original, {
    construct: (target, args, newTarget) =>
      around(args as Args, (...given) => Reflect.construct(target, given, newTarget)),
  });
  Reflect.set(globalThis, name, spy);
}

/** Calls `listener` with each new instance of a global class. */
export function afterNew<Instance extends object>(
  name: string,
  listener: (instance: Instance, args: unknown[]) => void,
): void {
  wrapNew<Instance, unknown[]>(name, (args, make) => {
    const instance = make(...args);
    listener(instance, args);
    return instance;
  });
}

/** Keeps the browser's own events of a type from the game, whose listeners must come later. */
export function silence(target: EventTarget, type: string): void {
  target.addEventListener(type, stop, { capture: true });
}

function stop(event: Event): void {
  if (event.isTrusted) event.stopImmediatePropagation();
}
