const float = new Float64Array(1);
const words = new Int32Array(float.buffer);

/** Folds every bit of a number into a running digest. */
export function mix(hash: number, value: number): number {
  float[0] = value;
  return mixWord(mixWord(hash, words[0] ?? 0), words[1] ?? 0);
}

export function mixAll(hash: number, values: Float32Array): number {
  const bits = new Int32Array(values.buffer, values.byteOffset, values.length);
  let mixed = hash;
  for (let i = 0; i < bits.length; i++) mixed = mixWord(mixed, bits[i] ?? 0);
  return mixed;
}

function mixWord(hash: number, word: number): number {
  const mixed = Math.imul(hash ^ word, 0x85ebca6b);
  // A product carries changes only upwards, so the shift brings them back down.
  return mixed ^ (mixed >>> 15);
}
