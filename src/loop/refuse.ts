/** Throws over a call that can never work. */
export function refuse(problem: string): never {
  throw new TypeError(`looplab: ${problem}`);
}
