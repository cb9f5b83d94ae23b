import type { AnyNode, Function as FunctionNode } from 'acorn';
import { z } from 'zod';
import type { Scopes } from './scopes.ts';
import type { Step } from './step.ts';
import { bare, isFunction, isSame, numberIn, operands, walk } from './syntax.ts';

/** A function of more statements does more than help with one write. */
const HELPER_STATEMENTS = 6;

/** What reading the code tells about a step. */
export const shapeSchema = z.object({
  form: z.enum(['sum', 'product', 'easing', 'chance', 'call']),
  isRounded: z.boolean(),
  /** It lies in a small function, and all that it adds comes from the caller. */
  isHelper: z.boolean(),
  /** Tells the function that it lies in from the others of its script. */
  home: z.int(),
  /** Which of the caller's arguments is the number that sets its size, if one is. */
  argument: z.int().optional(),
  /** The `n` of a `% n` that its function tests the target with, or else 0. */
  period: z.number(),
});
export type Shape = z.infer<typeof shapeSchema>;

/** `path` leads from the program to the step. */
export function shapeOf(step: Step, path: readonly AnyNode[], scopes: Scopes): Shape {
  const home = path.findLast(isFunction);
  const { easing, isProduct, rounding, target } = step;
  const parameters = home?.params ?? [];
  const amounts = easing ? [easing.share] : step.amounts;
  const owners = scopes.parametersIn(target, parameters).filter((index) => index >= 0);
  const sources = amounts.flatMap((amount) => scopes.parametersIn(amount, parameters));
  const numbers = amounts.flatMap((amount) => [amount, ...operands(amount, '*')].map(bare));
  return {
    form: easing ? 'easing' : isProduct ? 'product' : 'sum',
    isRounded: rounding !== undefined,
    isHelper:
      statementsIn(home) <= HELPER_STATEMENTS &&
      // One that ignores a parameter has forgotten its `dt`.
      parameters.every((parameter) => scopes.isUsed(parameter)) &&
      sources.length > 0 &&
      sources.every((index) => index >= 0 && !owners.includes(index)),
    home: home?.start ?? -1,
    argument: numbers
      .filter(({ type }) => type === 'Identifier')
      .flatMap((number) => scopes.parametersIn(number, parameters))
      .findLast((index) => index >= 0),
    period: periodOf(step, home ?? path[0] ?? step.node),
  };
}

/** The shape of a test of chance, or of a call into a library. `amount` is what sets its size. */
export function shapeOfOther(
  form: 'chance' | 'call',
  amount: AnyNode | undefined,
  path: readonly AnyNode[],
  scopes: Scopes,
): Shape {
  const home = path.findLast(isFunction);
  const sources = amount && home ? scopes.parametersIn(amount, home.params) : [];
  const isHelper = sources.some((index) => index >= 0) && statementsIn(home) === 1;
  return { form, isRounded: false, isHelper, home: home?.start ?? -1, period: 0 };
}

function statementsIn(home: FunctionNode | undefined): number {
  return home?.body.type === 'BlockStatement' ? home.body.body.length : 1;
}

const remainders = new WeakMap<AnyNode, AnyNode[][]>();

function periodOf({ node, target }: Step, home: AnyNode): number {
  const found = remainders.get(home) ?? [];
  if (!remainders.has(home)) {
    remainders.set(home, found);
    walk(home, (part) => {
      if (part.type === 'BinaryExpression' && part.operator === '%')
        found.push(operands(part, '%'));
      return part === home || !isFunction(part);
    });
  }
  const [, modulus] =
    found.find(([left]) => left && (bare(left) === node || isSame(left, target))) ?? [];
  return (modulus && numberIn(modulus)) ?? 0;
}
