/** What a patch gives a game for the lines that can read no frame time of its own. */
export const CLOCK = 'frameClock';

// The code has to be plain JavaScript and strict TypeScript at once, hence the default values.

const TICKS = `
  /** The same in whole numbers, for counters. What is left over is carried to the next frame. */
  ticks: 1,
  owed: 0,`;

const OVERSHOOT = `
  /** How many of this frame's ticks came after a counter had reached its limit. */
  overshoot(count = 0, limit = 0) {
    return Math.max(0, Math.min(Math.floor(Math.abs(count - limit)), this.ticks - 1));
  },`;

const COUNT_TICKS = `
  ${CLOCK}.ticks = Math.max(0, Math.round(${CLOCK}.owed + ${CLOCK}.frames));
  ${CLOCK}.owed += ${CLOCK}.frames - ${CLOCK}.ticks;`;

/** The clock, with only the parts that these rewrites read. */
export function clockFor(rewrites: string): string {
  const counts = rewrites.includes(`${CLOCK}.ticks`);
  const overshoots = rewrites.includes(`${CLOCK}.overshoot`);
  return `const ${CLOCK} = {
  /** The length of this frame: 1 at 60 Hz, and about 0.42 at 144 Hz. */
  frames: 1,${counts ? TICKS : ''}
  lastMs: 0,${overshoots ? OVERSHOOT : ''}
};
requestAnimationFrame(function measureFrame(nowMs) {
  // After a stall or a hidden tab, the game goes on from where it was.
  if (${CLOCK}.lastMs) ${CLOCK}.frames = Math.min(nowMs - ${CLOCK}.lastMs, 250) * 0.06;
  ${CLOCK}.lastMs = nowMs;${counts ? COUNT_TICKS : ''}
  requestAnimationFrame(measureFrame);
});`;
}
