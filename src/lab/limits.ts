/** Six hours: room for a system sleep, or for a million recorded frames at 60 FPS. */
export const MAX_SECONDS = 21_600;
/** A run keeps every frame and every tick, at about 100 bytes each. */
export const MAX_FRAMES = 2_000_000;
export const MAX_TICKS = 2_000_000;
/** More than this are too small to follow. */
export const MAX_LANES = 6;
/** Machines of the user's own in one experiment. */
export const MAX_OWN_MACHINES = 50;
/** A machine with every event that it may have takes about 10 kB. */
export const MAX_MACHINE_BYTES = 1e6;
/** An experiment carries its recordings, and this holds five million frames. */
export const MAX_EXPERIMENT_BYTES = 1e8;
/** Perfetto copes with a few hundred megabytes, and JavaScript with no longer a string. */
export const MAX_TRACE_EVENTS = 2_000_000;
