import { clockChannel } from '../../bridge/clock.ts';
import { connect, isDesktop } from '../platform/desktop.ts';
import { MainClock } from './main-clock.ts';

/** Missing in a browser. */
export const mainClock: MainClock | undefined = isDesktop
  ? new MainClock(connect(clockChannel), () => performance.now())
  : undefined;
