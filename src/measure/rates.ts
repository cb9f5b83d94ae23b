/** The rate that every speed is relative to. */
export const BASE_HZ = 60;
/** Rounding bugs can cancel out at 30, 60 and 120 Hz, which is why 75 and 144 are here. */
export const RATES_HZ = [30, BASE_HZ, 75, 120, 144, 240];
export const OTHER_RATES_HZ = RATES_HZ.filter((hz) => hz !== BASE_HZ);
export const SLOWEST_HZ = Math.min(...RATES_HZ);
export const FASTEST_HZ = Math.max(...RATES_HZ);
/**
 * The rate at which counters are first tried. At 60 Hz itself, the one that ends an engine's warm-up
 * changes each step by a hair, and that is enough to tip a timer into the next frame.
 */
export const SCREENING_HZ = 75;
