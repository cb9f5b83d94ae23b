/** One frame's timings. A loop reuses a single one, so that a frame allocates nothing. */
export class Frame {
  /** Frames so far, this one included. */
  count = 0;
  /** The frame's timestamp, on the host's clock. */
  timeMs = 0;
  /** Real time since the frame before, as measured. */
  rawDeltaMs = 0;
  /** What the game is given of it: clamped, smoothed and scaled. */
  deltaMs = 0;
  /** Updates run in this frame. */
  ticks = 0;
  /** What `render` is given. */
  alpha = 1;
  /** When the work began. This and the next two are measured only for an `onFrame` callback. */
  startMs = 0;
  /** Time spent on input and updates. */
  updateMs = 0;
  renderMs = 0;
}
