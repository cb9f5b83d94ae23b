/** Keeps something for each property of the game's objects, for as long as the object lives. */
export class Keyed<Value> {
  readonly #owners = new WeakMap<object, Map<unknown, Value>>();
  readonly #make: () => Value;

  constructor(make: () => Value) {
    this.#make = make;
  }

  get(owner: object, key: unknown): Value {
    let values = this.#owners.get(owner);
    if (!values) {
      values = new Map();
      this.#owners.set(owner, values);
    }
    let value = values.get(key);
    if (value === undefined) {
      value = this.#make();
      values.set(key, value);
    }
    return value;
  }
}
