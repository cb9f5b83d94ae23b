import type { AnyNode } from 'acorn';
import type { Recall } from './step.ts';
import { bare, nameOf, numberIn, operands } from './syntax.ts';

const COMPARISONS = ['<', '<=', '>', '>=', '==', '===', '!=', '!=='];
const RANDOM_NAME = /rand|rng|rnd|between|^frac$|inrange|dice|roll$|^next(float|int|double)?$/i;
/** A minifier may have given a random helper such a name. What it returns will tell. */
const MINIFIED_NAME = /^[\w$]{1,2}$/;
const ROUNDERS = /^(floor|ceil|round|trunc|int|parseInt)$/;

/** A test that may be of a random value, such as `Math.random() < 0.02` or `!randomInt(50)`. */
export interface ChanceTest {
  node: AnyNode;
  roll: AnyNode;
  /** What the roll is compared with, if anything. */
  bound: AnyNode | undefined;
}

export function chanceTestIn(node: AnyNode, recall: Recall): ChanceTest | undefined {
  if (node.type === 'UnaryExpression' && node.operator === '!') {
    const roll = node.argument;
    return isRoll(roll, RANDOM_NAME, recall) ? { node, roll, bound: undefined } : undefined;
  }
  if (node.type !== 'BinaryExpression' || !COMPARISONS.includes(node.operator)) return undefined;
  const { left, right } = node;
  for (const name of [RANDOM_NAME, MINIFIED_NAME]) {
    if (isRoll(left, name, recall)) return { node, roll: left, bound: right };
    if (isRoll(right, name, recall)) return { node, roll: right, bound: left };
  }
  return undefined;
}

/** A call of such a name, perhaps scaled, rounded, moved by a constant or kept in a local. */
function isRoll(node: AnyNode, name: RegExp, recall: Recall): boolean {
  const inner = bare(node);
  const holds = (part: AnyNode | undefined): boolean => !!part && isRoll(part, name, recall);
  switch (inner.type) {
    case 'Identifier':
      return holds(recall(inner));
    case 'UnaryExpression':
      return inner.operator === '~' && holds(inner.argument);
    case 'CallExpression':
      return ROUNDERS.test(nameOf(inner.callee))
        ? holds(inner.arguments[0])
        : name.test(nameOf(inner.callee));
    default: {
      const terms = operands(inner, '+', '-');
      const isMoved = terms.some((term) => numberIn(term) !== undefined);
      return (isMoved ? terms : operands(inner, '*', '/', '%', '|', '>>', '<<')).some(holds);
    }
  }
}
