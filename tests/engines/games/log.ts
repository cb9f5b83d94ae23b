/** Everything in these games moves along x at this many units a second. */
export const SPEED = 120;

/** Where each of a game's things was, at each update and in each picture. */
export const log = {
  updates: [] as number[][],
  pictures: [] as { timeMs: number; xs: number[] }[],
};
Object.assign(globalThis, { log });

export function logPicture(...xs: number[]): void {
  log.pictures.push({ timeMs: performance.now(), xs });
}
