import type { Pacer } from './pacer.ts';

const nothing = (): void => {};

/** Schedules nothing: the frame that is waited for comes from `loop.advance`. */
export const manual: Pacer = () => () => nothing;
