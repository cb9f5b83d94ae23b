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

/** Calls `listener` after each write to a property. */
export function afterSet<Self extends object>(
  owner: Self,
  name: string,
  listener: (self: Self) => void,
): void {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, {
    ...original,
    set(this: Self, value: unknown): void {
      original?.set?.call(this, value);
      listener(this);
    },
  });
}

/** Calls `listener` with each new instance of a global class. */
export function afterNew<Instance>(name: string, listener: (instance: Instance) => void): void {
  const spy = new Proxy(Reflect.get(window, name), {
    construct(target: new () => object, args: unknown[], newTarget: new () => object): object {
      const instance = Reflect.construct(target, args, newTarget);
      listener(instance as Instance);
      return instance;
    },
  });
  Reflect.set(window, name, spy);
}
