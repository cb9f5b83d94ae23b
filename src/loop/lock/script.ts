/*! LoopLab lockFrames (MIT licence)
 *
 * Runs this page's requestAnimationFrame callbacks 60 times a second on any screen. It skips
 * refreshes on a fast one and catches up on a slow PC, and the page's clocks agree with each step.
 *
 * Load it before every other script. For a game tuned at another rate, add data-rate="30" to its tag.
 */
import { lockFrames } from '../lock-frames.ts';

const rateAttribute = globalThis.document?.currentScript?.dataset.rate;
lockFrames(rateAttribute === undefined ? undefined : Number(rateAttribute));
