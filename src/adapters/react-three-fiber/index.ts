export type { Ticker } from './canvas-ticker.ts';
export { Ticks, useTick, useTicker } from './ticks.ts';
