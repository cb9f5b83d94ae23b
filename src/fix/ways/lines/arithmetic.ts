import type { AnyNode, CallExpression } from 'acorn';
import type { Located } from '../../../measure/code/locate.ts';
import type { Easing, Step } from '../../../measure/code/step.ts';
import { bare, isSame, nameOf, numberIn, operands, walk } from '../../../measure/code/syntax.ts';
import { Declined } from '../../declined.ts';
import { constantIn } from './declarations.ts';
import { codeOf, factor, put, type Rewrite, tight } from './rewrite.ts';

/** Methods whose numbers are how far to go. Those of others may be counts, indices or options. */
const MOVES_BY = /^(translate|rotate|move|turn|add|sub|offset|scroll|advance)/i;
/** A sixtieth of a second, in seconds and in milliseconds. It is often rounded, as 0.016 or 16.7. */
const FRAME_TIMES = [1 / 60, 1000 / 60];
const CLAMPS = /^(min|max|clamp)$/i;

/** Rewrites a sum, a product or an easing to do in any frame what it did in as many of 60 Hz. */
export class Arithmetic {
  readonly #located: Located;
  readonly #frames: string;
  readonly #exponent: string;

  /** `frames` is code for the length of this frame, in frames of 60 Hz. */
  constructor(located: Located, frames: string) {
    this.#located = located;
    this.#frames = frames;
    this.#exponent = frames.includes(' ') ? `(${frames})` : frames;
  }

  step(step: Step): Rewrite {
    const { change, amounts, easing, isProduct, target } = step;
    const amount = amounts.at(-1);
    const isPower = 'operator' in change && change.operator.startsWith('**');
    if (!amount || isPower) throw new Declined('its form is not one that can be scaled');
    if (isProduct) return this.#product(step, amount);
    if (easing && easing.share !== easing.goal) return this.#easing(easing);
    if (change.type === 'CallExpression' && numberIn(amount) === undefined) {
      throw new Declined(`it is not known what ${codeOf(this.#located, change.callee)} does`);
    }
    if (hasClamp(amount)) throw new Declined('the step is clamped, and must be scaled inside that');
    // Such as `v -= v * 0.1`.
    const factors = operands(amount, '*');
    const loss = factors.some((one) => isSame(one, target))
      ? factors.find((one) => !isSame(one, target))
      : undefined;
    return loss && 'operator' in change && change.operator.startsWith('-')
      ? { rule: 'loss', edits: [put(loss, `(${this.#share(loss)})`)] }
      : this.sum([amount]);
  }

  unrounded({ rounding }: Step): Rewrite {
    const [exact] = rounding?.arguments ?? [];
    if (!rounding || !exact) throw new Declined('what rounds it could not be found');
    return { rule: 'unround', edits: [put(rounding, factor(this.#located, exact))] };
  }

  sum(amounts: AnyNode[]): Rewrite {
    const scaled = (amount: AnyNode): string =>
      numberIn(amount) === 1 ? this.#frames : `${factor(this.#located, amount)} * ${this.#frames}`;
    return { rule: `sum ${amounts.length}`, edits: amounts.map((one) => put(one, scaled(one))) };
  }

  friction(keep: AnyNode): Rewrite {
    return { rule: 'friction', edits: [put(keep, this.#power(keep))] };
  }

  share(share: AnyNode): Rewrite {
    return { rule: 'share', edits: [put(share, this.#share(share))] };
  }

  /** For a call that is not known to take the size of its step. */
  guessed({ callee, arguments: values }: CallExpression): Rewrite {
    const amounts = MOVES_BY.test(nameOf(callee))
      ? values.filter((one) => this.#numberOf(one))
      : values.filter((one) => isFrameTime(this.#numberOf(one))).slice(0, 1);
    if (amounts.length > 0) return this.sum(amounts);
    throw new Declined(`it is not known what sets the step of ${codeOf(this.#located, callee)}`);
  }

  /** In `x = x * keep + push`, the resting place stays only if the push is scaled to match. */
  #product({ node, change, easing }: Step, keep: AnyNode): Rewrite {
    const sum = sumAround(change, node);
    if (!sum) return this.friction(keep);
    const [first, second] = operands(sum, '+', '-');
    const push = first && bare(first) === change ? second : first;
    const isScaled = operands(change, '*').length > 0 && (push === second || isSum(sum));
    const kept = constantIn(bare(keep), this.#located.path);
    const { edits } = this.friction(keep);
    const [one, rest] = easing ? operands(keep, '-') : [];
    const isBlend = easing && one && rest && numberIn(one) === 1 && isSame(rest, easing.share);
    if (isBlend)
      return {
        rule: 'rest',
        edits: [...edits, put(easing.share, `(${this.#share(easing.share)})`)],
      };
    if (!push || !isScaled || kept === undefined || !(kept > 0 && kept < 1)) {
      throw new Declined('scaling it would move the value at which it comes to rest');
    }
    const share = operands(push, '*').find((part) => numberIn(part) === complementOf(kept));
    const gone = `(1 - ${this.#power(keep)})`;
    const whole = `(${factor(this.#located, push)} * ${gone}) / (1 - ${tight(this.#located, keep)})`;
    return { rule: 'rest', edits: [...edits, share ? put(share, gone) : put(push, whole)] };
  }

  #easing({ node, share }: Easing): Rewrite {
    if (node.type === 'CallExpression') return this.share(share);
    const [gap, parts] = operands(node, '/');
    if (!gap || !parts) return { rule: 'share', edits: [put(share, `(${this.#share(share)})`)] };
    const rest = `(1 - 1 / ${tight(this.#located, parts)}) ** ${this.#exponent}`;
    return { rule: 'share', edits: [put(node, `${codeOf(this.#located, gap)} * (1 - ${rest})`)] };
  }

  #power(base: AnyNode): string {
    return `${tight(this.#located, base)} ** ${this.#exponent}`;
  }

  #share(share: AnyNode): string {
    const number = numberIn(share);
    if (number !== undefined && number > 1) throw new Declined('it goes past its goal in one step');
    const rest =
      number === undefined ? `(1 - ${factor(this.#located, share)})` : complementOf(number);
    return `1 - ${rest} ** ${this.#exponent}`;
  }

  #numberOf(node: AnyNode): number | undefined {
    const inner = bare(node);
    if (inner.type === 'UnaryExpression') return this.#numberOf(inner.argument);
    const [top, bottom] = operands(inner, '/').map((part) => this.#numberOf(part));
    return top && bottom ? top / bottom : constantIn(inner, this.#located.path);
  }
}

function complementOf(number: number): number {
  return Number((1 - number).toPrecision(12));
}

function isFrameTime(number: number = 0): boolean {
  return FRAME_TIMES.some((one) => Math.abs(number / one - 1) < 0.05) && !Number.isInteger(number);
}

function isSum(node: AnyNode): boolean {
  return operands(node, '+').length > 0;
}

/** The sum or difference within `outer` of which `term` is one side. */
function sumAround(term: AnyNode, outer: AnyNode): AnyNode | undefined {
  let sum: AnyNode | undefined;
  walk(outer, (node) => {
    if (operands(node, '+', '-').some((side) => bare(side) === term)) sum = node;
  });
  return sum;
}

function hasClamp(amount: AnyNode): boolean {
  const inner = bare(amount);
  return inner.type === 'CallExpression' && CLAMPS.test(nameOf(inner.callee));
}
