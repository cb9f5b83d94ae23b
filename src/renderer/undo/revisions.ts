// State is never changed in place, so an edit makes a new object. To take back one edit and keep
// the later ones, an undo has to know which new objects stand for which old ones.

type Fields = Record<string, unknown>;

const originals = new WeakMap<object, object>();

/**
 * The same thing with some fields changed, and without those that `change` makes undefined. An
 * undo takes back only those fields. Any other new object counts as a replacement of the whole.
 */
export function revised<Value extends object>(value: Value, change: Partial<Value>): Value {
  if (Object.entries(change).every(([name, field]) => (value as Fields)[name] === field)) {
    return value;
  }
  const fields = Object.entries({ ...value, ...change }).filter(([, field]) => field !== undefined);
  const revision = Object.fromEntries(fields) as Value;
  originals.set(revision, originals.get(value) ?? value);
  return revision;
}

/**
 * `current` without the change from `before` to `after`. A value that has been replaced again since
 * stays. If nothing is left of the change, the result is `current` itself.
 */
export function reverted(before: unknown, after: unknown, current: unknown): unknown {
  if (before === after) return current;
  if (current === after) return before;
  const lists = [before ?? [], after ?? [], current ?? []];
  if (lists.every(isListOfObjects)) return revertedList(...(lists as Lists)) ?? current;
  if (!isSameThing(after, current)) return current;
  if (!isSameThing(before, after)) return before;
  const [was, became, now] = [before, after, current] as [Fields, Fields, Fields];
  const names = Object.keys({ ...was, ...became });
  const fields = names.map((name) => [name, reverted(was[name], became[name], now[name])]);
  return revised(now, Object.fromEntries(fields));
}

type Lists = [before: object[], after: object[], current: object[]];

/** Nothing if it would be as it is. */
function revertedList(...[before, after, current]: Lists): object[] | undefined {
  const wasReplaced = after.length > 0 && !after.some((item) => find(current, item));
  if (wasReplaced) return undefined;
  const list = current.flatMap((item) => {
    const [was, became] = [find(before, item), find(after, item)];
    if (!became) return [item];
    return was ? [reverted(was, became, item) as object] : [];
  });
  // Each item that was removed goes back behind the one that it followed.
  let place = 0;
  for (const item of before) {
    const index = list.findIndex((other) => isSameThing(other, item));
    if (index >= 0) place = index + 1;
    else if (!find(after, item)) list.splice(place++, 0, item);
  }
  const isUnchanged =
    list.length === current.length && list.every((item, index) => item === current[index]);
  return isUnchanged ? undefined : list;
}

function find(list: readonly object[], item: object): object | undefined {
  return list.find((other) => isSameThing(other, item));
}

function isSameThing(a: unknown, b: unknown): boolean {
  return isObject(a) && isObject(b) && (originals.get(a) ?? a) === (originals.get(b) ?? b);
}

function isListOfObjects(value: unknown): boolean {
  return Array.isArray(value) && value.every(isObject);
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}
