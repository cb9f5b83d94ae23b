import type { AnyNode, Function as FunctionNode } from 'acorn';
import { z } from 'zod';
import type { Scopes } from './scopes.ts';
import type { Step } from './step.ts';
import { bare, isSame, numberIn, operands, walk } from './syntax.ts';

/** A function of more statements does more than help with one write. */
const HELPER_STATEMENTS = 6;

/** What reading the code tells about a step. */
export const shapeSchema = z.object({
  form: z.enum(['sum', 'product', 'easing']),
  isRounded: z.boolean(),
  /** It lies in a small function, and all that it adds comes from the caller. */
  isHelper: z.boolean(),
  /** Which of the caller's arguments is the number that sets its size, if one is. */
  argument: z.int().optional(),
  /** The `n` of a `% n` that its function tests the target with, or else 0. */
  period: z.number(),
});
export type Shape = z.infer<typeof shapeSchema>;

/** `path` leads from the program to the step. */
export function shapeOf(step: Step, path: readonly AnyNode[], scopes: Scopes): Shape {
  const home = path.findLast((node): node is AnyNode & FunctionNode => 'params' in node);
  const { easing, isProduct, rounding, target } = step;
  const parameters = home?.params ?? [];
  const amounts = easing ? [easing.share] : step.amounts;
  const owners = scopes.parametersIn(target, parameters).filter((index) => index >= 0);
  const sources = amounts.flatMap((amount) => scopes.parametersIn(amount, parameters));
  const numbers = amounts.flatMap((amount) => [amount, ...operands(amount, '*')].map(bare));
  const statements = home?.body.type === 'BlockStatement' ? home.body.body.length : 1;
  return {
    form: easing ? 'easing' : isProduct ? 'product' : 'sum',
    isRounded: rounding !== undefined,
    isHelper:
      statements <= HELPER_STATEMENTS &&
      sources.length > 0 &&
      sources.every((index) => index >= 0 && !owners.includes(index)),
    argument: numbers
      .filter(({ type }) => type === 'Identifier')
      .flatMap((number) => scopes.parametersIn(number, parameters))
      .findLast((index) => index >= 0),
    period: home ? periodOf(step, home) : 0,
  };
}

function periodOf({ node, target }: Step, home: AnyNode): number {
  let period = 0;
  walk(home, (part) => {
    const [counted, modulus] = operands(part, '%');
    if (counted && modulus && (bare(counted) === node || isSame(counted, target))) {
      period ||= numberIn(modulus) ?? 0;
    }
  });
  return period;
}
