/** A page or a worker calls the first of these globals, and the driver answers through the second. */
export const ASK_CPU_TIME = '__looplabAskCpuTime';
export const TELL_CPU_TIME = '__looplabTellCpuTime';

/** A worker's time is known only from that of its process, which Linux counts in steps this long. */
export const PROCESS_TIME_GRAIN_MS = 10;
