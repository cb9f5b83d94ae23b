import type { AnyNode, CallExpression } from 'acorn';
import type { LineCause } from '../../check/result.ts';
import { type Edit, Edited } from './edits.ts';
import type { Located } from './locate.ts';
import type { Easing, Step } from './step.ts';
import { bare, isSame, nameOf, numberIn, operands } from './syntax.ts';

/** How many frames of 60 Hz this frame lasted. */
const FRAMES = 'dt * 60';
/** Methods whose numbers are how far to go. Those of others may be counts, indices or options. */
const MOVES_BY = /^(translate|rotate|move|turn|add|sub|offset|scroll|advance)/i;
/** What takes the place of a sixtieth of a second, in each unit that it is written in. */
const FRAME_TIMES = [
  { length: 1 / 60, text: 'dt' },
  { length: 1000 / 60, text: 'dt * 1000' },
];
const TIGHT =
  /^(Identifier|Literal|MemberExpression|CallExpression|ParenthesizedExpression|TSNonNullExpression)$/;

export interface Fix {
  /** The code that `text` replaces, which may be more than the step. */
  node: AnyNode;
  text: string;
}

/**
 * Rewrites a line so that it does at every rate what it did at 60 Hz, if its form allows that.
 * For a call, `argument` is the one that sets the size of the step.
 */
export function fixFor(
  located: Located,
  cause: LineCause,
  argument: number | undefined,
): Fix | undefined {
  const fixer = new Fixer(located);
  const { step, call, node } = located;
  if (step && cause === 'frame-counter') {
    const timer = fixer.timer(step);
    if (timer) return timer;
  }
  const edits = step
    ? fixer.editsFor(step, cause)
    : fixer.editsForCall(cause, argument === undefined ? undefined : call?.arguments[argument]);
  return edits.length > 0 ? { node, text: fixer.edited(node, edits) } : undefined;
}

class Fixer {
  readonly #located: Located;

  constructor(located: Located) {
    this.#located = located;
  }

  edited(node: AnyNode, edits: Edit[]): string {
    const shifted = edits.map(({ start, end, text }) => ({
      start: start - node.start,
      end: end - node.start,
      text,
    }));
    return new Edited(this.#textOf(node), shifted).text;
  }

  editsFor(step: Step, cause: LineCause): Edit[] {
    const { node, change, amounts, easing, rounding, isProduct, target } = step;
    const [amount] = amounts;
    const [exact] = rounding?.arguments ?? [];
    if (cause === 'rounding') return rounding && exact ? [put(rounding, this.#factor(exact))] : [];
    if (cause === 'frame-time-in-fixed-step') return [];
    if (node.type === 'UpdateExpression') {
      const code = this.#counting(step);
      return [
        put(node, this.#located.path.at(-1)?.type === 'ExpressionStatement' ? code : `(${code})`),
      ];
    }
    if (easing && cause === 'per-frame-easing') return this.#easing(easing);
    if (!amount) return [];
    if (isProduct) return [put(amount, this.#power(amount))];
    if (change.type === 'CallExpression')
      return [put(amounts.at(-1) ?? amount, this.#scaled(amounts.at(-1) ?? amount))];
    // Such as `v -= v * 0.1`.
    const factors = operands(amount, '*');
    const loss =
      factors.some((one) => isSame(one, target)) && factors.find((one) => !isSame(one, target));
    const isLoss = loss && 'operator' in change && change.operator.startsWith('-');
    return [isLoss ? put(loss, `(${this.#share(loss)})`) : put(amount, this.#scaled(amount))];
  }

  editsForCall(cause: LineCause, amount: AnyNode | undefined): Edit[] {
    const { call } = this.#located;
    if (amount && cause === 'per-frame-easing') return [put(amount, this.#share(amount))];
    if (amount && cause === 'per-frame-friction') return [put(amount, this.#power(amount))];
    if (!call || !['per-frame', 'frame-counter', 'frame-cap'].includes(cause)) return [];
    if (amount) return [put(amount, this.#scaled(amount))];
    return this.#guessedFor(call);
  }

  /** `++n % 45 === 0` becomes a test for having just passed a multiple. */
  timer(step: Step): Fix | undefined {
    const { path } = this.#located;
    const [remainder, test] = path.filter((node) => bare(node) === node).reverse();
    const [, period] = remainder ? operands(remainder, '%') : [];
    const [, zero] = test ? operands(test, '===', '==') : [];
    if (step.node.type !== 'UpdateExpression' || !test || !period || !zero) return undefined;
    return { node: test, text: `(${this.#counting(step)}) % ${this.#textOf(period)} < ${FRAMES}` };
  }

  /** For a call that is not known to take the size of its step. */
  #guessedFor({ callee, arguments: values }: CallExpression): Edit[] {
    const frame = values.flatMap((value) => frameTimeFor(value) ?? []);
    if (frame.length > 0) return frame.slice(0, 1);
    if (!MOVES_BY.test(nameOf(callee))) return [];
    const amounts = values.length === 1 ? values : values.filter((one) => signedNumberIn(one));
    return amounts.map((one) => put(one, this.#scaled(one)));
  }

  #counting({ node, target }: Step): string {
    return `${this.#textOf(target)} ${'operator' in node && node.operator[0]}= ${FRAMES}`;
  }

  #easing({ node, share, goal }: Easing): Edit[] {
    if (node.type === 'CallExpression')
      return share === goal ? [] : [put(share, this.#share(share))];
    const [first, parts] = operands(node, '/');
    if (first && parts) {
      return [
        put(node, `${this.#textOf(first)} * (1 - (1 - 1 / ${this.#tight(parts)}) ** (${FRAMES}))`),
      ];
    }
    const { step } = this.#located;
    const [keep] = step?.isProduct ? step.amounts : [];
    const eased = put(share, `(${this.#share(share)})`);
    return keep ? [put(keep, this.#power(keep)), eased] : [eased];
  }

  #scaled(amount: AnyNode): string {
    return numberIn(amount) === 1 ? FRAMES : `${this.#factor(amount)} * ${FRAMES}`;
  }

  #power(base: AnyNode): string {
    return `${this.#tight(base)} ** (${FRAMES})`;
  }

  #share(share: AnyNode): string {
    const number = numberIn(share);
    const rest =
      number === undefined ? `(1 - ${this.#factor(share)})` : Number((1 - number).toPrecision(12));
    return `1 - ${rest} ** (${FRAMES})`;
  }

  /** In brackets, if a product with it would need them. */
  #factor(node: AnyNode): string {
    const isFactor = node.type === 'UnaryExpression' || operands(node, '*', '/', '**').length > 0;
    return isFactor ? this.#textOf(node) : this.#tight(node);
  }

  #tight(node: AnyNode): string {
    return TIGHT.test(node.type) ? this.#textOf(node) : `(${this.#textOf(node)})`;
  }

  #textOf({ start, end }: AnyNode): string {
    return this.#located.text.slice(start, end);
  }
}

function put({ start, end }: AnyNode, text: string): Edit {
  return { start, end, text };
}

/** Such as the `1 / 60` of `world.step(1 / 60, 8, 3)`. It is often rounded, as 0.016 or 16.7. */
function frameTimeFor(value: AnyNode): Edit | undefined {
  const [top = Number.NaN, bottom = Number.NaN] = operands(value, '/').map(numberIn);
  const number = numberIn(value) ?? top / bottom;
  const unit = FRAME_TIMES.find(({ length }) => Math.abs(number / length - 1) < 0.05);
  return unit && !Number.isInteger(number) ? put(value, unit.text) : undefined;
}

function signedNumberIn(node: AnyNode): number | undefined {
  return numberIn(node.type === 'UnaryExpression' ? node.argument : node);
}
