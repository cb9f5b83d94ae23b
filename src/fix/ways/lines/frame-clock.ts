/** What a patch gives a game for the lines that can read no frame time of its own. */
export const CLOCK = 'frameClock';

/** It has to be plain JavaScript and strict TypeScript at once, hence the default values. */
export const CLOCK_CODE = `/** Measures each frame in frames of 60 Hz, so that code which was tuned there keeps its speed. */
const ${CLOCK} = {
  /** The length of this frame: 1 at 60 Hz, and about 0.42 at 144 Hz. */
  frames: 1,
  /** The same in whole numbers, for counters. What is left over is carried to the next frame. */
  ticks: 1,
  /** How many of this frame's ticks came after a counter had reached its limit. */
  overshoot(count = 0, limit = 0) {
    return Math.max(0, Math.min(Math.floor(Math.abs(count - limit)), this.ticks - 1));
  },
};
{
  let lastMs = 0;
  let owed = 0;
  requestAnimationFrame(function measure(nowMs) {
    // After a stall or a hidden tab, the game goes on from where it was.
    ${CLOCK}.frames = lastMs ? Math.min(nowMs - lastMs, 250) * 0.06 : 1;
    ${CLOCK}.ticks = Math.max(0, Math.round(owed + ${CLOCK}.frames));
    owed += ${CLOCK}.frames - ${CLOCK}.ticks;
    lastMs = nowMs;
    requestAnimationFrame(measure);
  });
}`;
