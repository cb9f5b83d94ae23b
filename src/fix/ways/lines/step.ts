import type { Located } from '../../../measure/code/locate.ts';
import type { Wanted } from '../../../measure/code/quote.ts';
import { numberIn } from '../../../measure/code/syntax.ts';
import { Declined } from '../../declined.ts';
import { Arithmetic } from './arithmetic.ts';
import { rewriteCounter } from './counter.ts';
import { isExact, readersOf } from './readers.ts';
import { codeOf, type Rewrite } from './rewrite.ts';

const STEPS = ['per-frame', 'per-frame-friction', 'per-frame-easing', 'frame-counter'];

/**
 * Rewrites one step to do at every rate what it did at 60 Hz, where `frames` is code for the frame's
 * length in frames of 60 Hz. Throws `Declined` with words that can follow a colon.
 */
export function rewriteStep(
  located: Located,
  { cause, argument }: Pick<Wanted, 'cause' | 'argument'>,
  frames: string,
): Rewrite {
  const { step, call } = located;
  const arithmetic = new Arithmetic(located, frames);
  if (step && cause === 'rounding') return arithmetic.unrounded(step);
  if (!STEPS.includes(cause))
    throw new Declined('scaling one step does not mend a fault of this kind');
  if (!step) {
    if (!call) throw new Declined('the step is taken in a setter');
    const amount = argument === undefined ? undefined : call.arguments[argument];
    if (cause === 'per-frame' || cause === 'frame-counter') {
      return amount ? arithmetic.sum([amount]) : arithmetic.guessed(call);
    }
    if (!amount) throw new Declined('the call is not given the size of its step');
    return cause === 'per-frame-easing' ? arithmetic.share(amount) : arithmetic.friction(amount);
  }
  if (step.isProduct || step.easing || cause === 'per-frame-friction') return arithmetic.step(step);

  const readers = readersOf(located, step);
  const exact = readers.tests.find(isExact);
  const [amount] = step.amounts;
  const isWhole = !amount || Number.isInteger(numberIn(amount));
  const needsWhole =
    !amount || cause === 'frame-counter' || readers.isIndex || readers.isText || exact;
  if (isWhole && needsWhole) return rewriteCounter(located, step, readers);
  if (exact)
    throw new Declined(`${codeOf(located, exact.node)} needs it to land on one exact value`);
  if (readers.isIndex) throw new Declined('it is used as an index, which cannot be a fraction');
  return arithmetic.step(step);
}
