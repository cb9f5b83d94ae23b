/** Keeps time down to 4 FPS, yet a stall moves the world by only a quarter of a second. */
export const MAX_DELTA_MS = 250;
/** An overloaded game still draws and takes input about 15 times a second. */
export const MAX_WORK_MS = 50;
