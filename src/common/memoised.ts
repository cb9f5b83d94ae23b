/** A game may have no end of colours or texts, so what is remembered starts afresh at this size. */
const MOST_REMEMBERED = 4096;

/** Remembers the results of `work`. */
export function memoised<Key, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      if (known.size === MOST_REMEMBERED) known.clear();
      value = work(key);
      known.set(key, value);
    }
    return value;
  };
}
