import type { AnyNode } from 'acorn';
import type { Edit, Range } from '../../../measure/code/edits.ts';
import type { Located } from '../../../measure/code/locate.ts';
import type { Step } from '../../../measure/code/step.ts';
import { bare, isFunction, numberIn, operands } from '../../../measure/code/syntax.ts';
import { Declined } from '../../declined.ts';
import { CLOCK } from './frame-clock.ts';
import { consumerOf, governedBy, isExact, isUnused, type Readers, type Test } from './readers.ts';
import { codeOf, factor, put, type Rewrite } from './rewrite.ts';

const TICKS = `${CLOCK}.ticks`;

/**
 * A counter stays a whole number, and takes as many steps as there were ticks of 60 Hz in the frame.
 * That may be none or several, so whatever waits for it to reach one exact value changes with it.
 */
export function rewriteCounter(located: Located, step: Step, readers: Readers): Rewrite {
  return new Counter(located, step, readers).rewrite();
}

class Counter {
  readonly #located: Located;
  readonly #step: Step;
  readonly #readers: Readers;
  readonly #name: string;
  readonly #sign: string;
  readonly #amount: AnyNode | undefined;
  /** It goes by ones. */
  readonly #isPlain: boolean;

  constructor(located: Located, step: Step, readers: Readers) {
    const { change, target, read, amounts } = step;
    const sign = 'operator' in change ? change.operator.replace(/^([+-])[-+=]$/, '$1') : '';
    const isTurned =
      sign === '-' && change.type === 'BinaryExpression' && bare(change.left) !== read;
    if (!['+', '-'].includes(sign) || isTurned) throw new Declined('it is not a plain count');
    this.#located = located;
    this.#step = step;
    this.#readers = readers;
    this.#name = codeOf(located, target);
    this.#sign = sign;
    this.#amount = amounts[0];
    this.#isPlain = !this.#amount || numberIn(this.#amount) === 1;
  }

  rewrite(): Rewrite {
    const { tests, isIndex } = this.#readers;
    if (isIndex && !this.#isWrapped()) {
      throw new Declined(
        `${this.#name} is used as an index, and a long frame would take it too far`,
      );
    }
    const guard = tests.find((test) => this.#isGuard(test));
    const carries = tests.flatMap((test) => this.#carried(test));
    const stop = carries.length === 0 ? guard : undefined;
    const retests = tests
      .filter((test) => isExact(test) && !(stop && this.#hasSameLimit(test, stop)))
      .flatMap((test) =>
        test.isRemainder ? this.#onPassing(test) : this.#onReaching(test, guard),
      );
    return {
      rule: `count ${this.#sign} ${Boolean(stop)} ${carries.length} ${retests.length}`,
      edits: [this.#count(stop), ...carries, ...retests],
    };
  }

  /** With a `stop`, it comes to rest on the limit of that test. */
  #count(stop: Test | undefined): Edit {
    const { node } = this.#step;
    const amount = this.#amount;
    const [name, sign] = [this.#name, this.#sign];
    const ticks = amount && !this.#isPlain ? `${factor(this.#located, amount)} * ${TICKS}` : TICKS;
    const isShort = node.type === 'UpdateExpression' || node === this.#step.change;
    if (amount && !(stop && isShort)) {
      if (stop) throw new Declined(`${name} has to stop at a limit`);
      return put(amount, ticks);
    }
    const isUsed = !isUnused(this.#located);
    if (isUsed && node.type === 'UpdateExpression' && !node.prefix) {
      throw new Declined(`the value that ${name} had before the step is used`);
    }
    const code = stop
      ? `${name} = Math.${sign === '+' ? 'min' : 'max'}(${this.#limitOf(stop)}, ${name} ${sign} ${ticks})`
      : `${name} ${sign}= ${ticks}`;
    return put(
      node,
      this.#located.path.at(-1)?.type === 'ExpressionStatement' ? code : `(${code})`,
    );
  }

  /** The `n > 0` of `if (n > 0) n--`. */
  #isGuard(test: Test): boolean {
    const isAhead = test.operator === (this.#sign === '+' ? '<' : '>');
    return this.#isPlain && isAhead && !test.isRemainder && governs(test, this.#step.node);
  }

  /** A count that starts again on reaching its limit keeps the ticks by which it went past. */
  #carried(test: Test): Edit[] {
    const isUp = this.#sign === '+';
    const reaches = test.operator === '===' || test.operator.startsWith(isUp ? '>' : '<');
    if (!this.#isPlain || test.isRemainder || !reaches) return [];
    const limit = this.#limitOf(test);
    const first = test.operator.length > 1 ? limit : `${limit} ${this.#sign} 1`;
    const overshoot = `${CLOCK}.overshoot(${this.#name}, ${first})`;
    return this.#readers.resets
      .filter((reset) => governs(test, reset) && reset !== this.#step.node)
      .filter(({ right }) => !this.#clamps(test, right))
      .map(({ right }) => {
        const isFresh = isUp && numberIn(right) === 0;
        return put(
          right,
          isFresh ? overshoot : `${factor(this.#located, right)} ${this.#sign} ${overshoot}`,
        );
      });
  }

  /** A count that is set to its limit, or beyond it, stays there and does not start again. */
  #clamps(test: Test, value: AnyNode): boolean {
    const [set, limit] = [factor(this.#located, value), this.#limitOf(test)];
    const beyond = Number(set) - Number(limit);
    return set === limit || (this.#sign === '+' ? beyond >= 0 : beyond <= 0);
  }

  /** `n % 45 === 0` becomes a test for having passed a multiple in this frame. */
  #onPassing(test: Test): Edit[] {
    const { node, side, limit, operator, path } = test;
    const [, period] = operands(side, '%');
    const isAfterStep =
      path.findLast(isFunction) === this.#located.path.findLast(isFunction) &&
      node.end >= this.#step.node.end;
    // With a second branch, it says what is shown for a while, and not when something happens.
    const isEvent = !Reflect.get(consumerOf(test).node, 'alternate');
    const isMultiple = period && (!limit || numberIn(limit) === 0);
    if (!isMultiple || !isAfterStep || !isEvent || !this.#isPlain || this.#sign !== '+') {
      throw this.#unsafe(test);
    }
    return retested(test, `${operator === '===' ? '<' : '>='} ${TICKS}`);
  }

  /** `n === 0` becomes `n <= 0`, where the original could never have gone further. */
  #onReaching(test: Test, guard: Test | undefined): Edit[] {
    const consumer = consumerOf(test).node;
    const isAlone =
      governedBy(test).length === 1 &&
      !(consumer.type === 'LogicalExpression' && consumer.right === test.node);
    const goesNoFurther = guard
      ? this.#hasSameLimit(test, guard)
      : isAlone && this.#carried(test).length > 0;
    if (!goesNoFurther || !test.limit) throw this.#unsafe(test);
    const [reached, short] = this.#sign === '+' ? ['>=', '<'] : ['<=', '>'];
    return retested(test, `${test.operator === '===' ? reached : short} ${this.#limitOf(test)}`);
  }

  #isWrapped(): boolean {
    const { node, change } = this.#step;
    const [sum] = node.type === 'AssignmentExpression' ? operands(node.right, '%') : [];
    return sum !== undefined && bare(sum) === change;
  }

  #hasSameLimit(test: Test, other: Test): boolean {
    return !test.isRemainder && this.#limitOf(test) === this.#limitOf(other);
  }

  #limitOf({ limit }: Test): string {
    const code = limit ? factor(this.#located, limit) : '0';
    if (/\w\(|\+\+|--|=/.test(code)) throw new Declined(`its limit, ${code}, cannot be read twice`);
    return code;
  }

  #unsafe({ node }: Test): Declined {
    return new Declined(`${codeOf(this.#located, node)} needs it to take exactly one step a frame`);
  }
}

function governs(test: Test, { start, end }: Range): boolean {
  return governedBy(test).some((code) => code.start <= start && end <= code.end);
}

/** Keeps the side that is tested, where the step itself may lie, and writes the rest anew. */
function retested({ node, side, path }: Test, comparison: string): Edit[] {
  const [open, close] = /^(Binary|Unary)/.test(path.at(-1)?.type ?? '') ? ['(', ')'] : ['', ''];
  return [
    { start: node.start, end: side.start, text: open },
    { start: side.end, end: node.end, text: ` ${comparison}${close}` },
  ];
}
