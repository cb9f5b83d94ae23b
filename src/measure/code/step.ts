import type { AnyNode, CallExpression, ObjectExpression } from 'acorn';
import { bare, isSame, nameOf, numberIn, operands } from './syntax.ts';

// A step is a write that builds on its own target, such as `x += v` or `x = lerp(x, goal, k)`.

/** How many locals a value is followed back through. */
const MOST_HOPS = 3;
const STEP_OPERATORS = ['+=', '-=', '*=', '/=', '**='];
const ROUNDERS = ['round', 'floor', 'ceil', 'trunc'];

export interface Step {
  /** The assignment, the `++` or `--`, or the sum that is handed to a setter. */
  node: AnyNode;
  target: AnyNode;
  /** Where the old value is read. An operator such as `+=` reads `target` itself. */
  read: AnyNode;
  /** The arithmetic or the call that takes the old value a step further. */
  change: AnyNode;
  /** What `change` combines the old value with. */
  amounts: AnyNode[];
  isProduct: boolean;
  /** The new value goes into a copy, as in `xs.map((x) => x + 1)`, and has no target of its own. */
  isCopy?: boolean;
  /** The `v + a * dt` of `v = (v + a * dt) * 0.9`, from which the product starts. */
  from?: AnyNode | undefined;
  /** What it eases towards, and the share of the way that it goes. */
  easing?: Easing | undefined;
  /** The call that rounds the amount. */
  rounding?: CallExpression | undefined;
}

export interface Easing {
  goal: AnyNode;
  /** `gap * share`, `gap / parts`, `old * keep + goal * share` or `lerp(old, goal, share)`. */
  node: AnyNode;
  share: AnyNode;
}

/** The expression that a local variable was last given, if `node` is one. */
export type Recall = (node: AnyNode) => AnyNode | undefined;

/** The steps that `node` itself takes: mostly none, and for a setter's call maybe several. */
export function stepsIn(node: AnyNode, recall: Recall): Step[] {
  if (node.type === 'UpdateExpression') {
    const target = node.argument;
    return [{ node, target, read: target, change: node, amounts: [], isProduct: false }];
  }
  if (node.type === 'CallExpression') return [...setterSteps(node, recall), ...mappedSteps(node)];
  if (node.type === 'ObjectExpression') return copiedSteps(node);
  if (node.type !== 'AssignmentExpression') return [];
  const { left: target, operator, right } = node;
  if (operator === '=') return assignmentSteps(node, target, right, recall);
  if (!STEP_OPERATORS.includes(operator) || isText(right)) return [];
  if (operator === '+=' && isWholeWay(right, target, recall)) return [];
  const isProduct = !/[+-]/.test(operator);
  const step = { node, target, read: target, change: node, amounts: [right], isProduct };
  return [isProduct ? step : withSumDetails(step, recall)];
}

function assignmentSteps(node: AnyNode, target: AnyNode, value: AnyNode, recall: Recall): Step[] {
  const trail =
    trailTo((part) => isSame(part, target), value, recall, MOST_HOPS) ??
    trailTo((part) => mayAlias(part, target), value, recall, MOST_HOPS) ??
    [];
  const read = trail.at(-1);
  const changes = trail.slice(0, -1).filter(isChange);
  const change = changes.at(-1);
  if (!read || !change) return [];
  const carries = (part: AnyNode): boolean => trail.includes(bare(part));
  const stepOf = (change: AnyNode): Step => {
    const amounts = partsOf(change).filter((part) => !carries(part));
    const isProduct = operands(change, '*', '/', '**').length > 0;
    return { node, target, read, change, amounts, isProduct };
  };

  const step = stepOf(change);
  const outer = changes.at(-2);
  if (change.type === 'CallExpression') {
    const [goal, share] = step.amounts;
    return [{ ...step, easing: goal && { goal, node: change, share: share ?? goal } }];
  }
  // One term among many, as in a product of quaternions.
  if (step.isProduct && changes.filter((one) => operands(one, '+', '-').length > 0).length > 1) {
    return [{ ...step, isProduct: false }];
  }
  if (step.isProduct) return [{ ...step, easing: outer && blendIn(outer, carries) }];
  if (outer && operands(outer, '*', '/').length > 0) return [{ ...stepOf(outer), from: change }];
  return [withSumDetails(step, recall)];
}

/** Such as `sprite.setX(sprite.x + 2)`. */
function setterSteps({ callee, arguments: values }: CallExpression, recall: Recall): Step[] {
  if (callee.type !== 'MemberExpression' || !nameOf(callee).startsWith('set')) return [];
  return values.flatMap((value) => {
    const [old, amount] = operands(value, '+', '-', '*');
    if (old?.type !== 'MemberExpression' || !amount) return [];
    const owners = [old.object, old.object.type === 'MemberExpression' && old.object.object];
    const isOwn = owners.some((owner) => owner && isSame(owner, callee.object));
    return isOwn ? assignmentSteps(value, old, value, recall) : [];
  });
}

/** Such as `xs.map((x) => x - 5)` or `setScore((score) => score + 1)`. */
function mappedSteps({ callee, arguments: [mapper] }: CallExpression): Step[] {
  if (mapper?.type !== 'ArrowFunctionExpression' || !/^(map$|set|.{1,2}$)/.test(nameOf(callee)))
    return [];
  const [old] = mapper.params;
  return old?.type === 'Identifier' ? copySteps(mapper.body, (node) => isSame(node, old)) : [];
}

/** Such as `{ ...crate, x: crate.x - 5 }`. */
function copiedSteps({ properties }: ObjectExpression): Step[] {
  return properties.flatMap((property) => {
    if (property.type !== 'Property' || property.computed || property.shorthand) return [];
    const name = nameOf(property.key);
    return copySteps(
      property.value,
      (node) => node.type === 'MemberExpression' && name !== '' && nameOf(node) === name,
    );
  });
}

function copySteps(value: AnyNode, isRead: (node: AnyNode) => boolean): Step[] {
  const forget = (): undefined => undefined;
  const old = trailTo(isRead, value, forget, 0)?.at(-1);
  return old
    ? assignmentSteps(value, old, value, forget).map((step) => ({ ...step, isCopy: true }))
    : [];
}

/** Such as `a.x` in `this.x = a.x + b.x`, which is a step whenever `a` is `this`. */
function mayAlias(node: AnyNode, target: AnyNode): boolean {
  if (node.type !== 'MemberExpression' || target.type !== 'MemberExpression') return false;
  return (
    node.object.type === 'Identifier' &&
    /^(Identifier|ThisExpression)$/.test(target.object.type) &&
    node.computed === target.computed &&
    isSame(node.property, target.property)
  );
}

/** The nodes from `node` down to the first that reads the old value. */
function trailTo(
  isRead: (node: AnyNode) => boolean,
  node: AnyNode,
  recall: Recall,
  hops: number,
): AnyNode[] | undefined {
  const inner = bare(node);
  if (isRead(inner)) return [inner];
  const recalled = hops > 0 ? recall(inner) : undefined;
  for (const part of recalled ? [recalled] : partsOf(inner)) {
    const trail = trailTo(isRead, part, recall, recalled ? hops - 1 : hops);
    if (trail) return [inner, ...trail];
  }
  return undefined;
}

/** The values that an expression's own is made from. */
function partsOf(node: AnyNode): AnyNode[] {
  switch (node.type) {
    case 'BinaryExpression':
      return operands(node, '+', '-', '*', '/', '**', '%', '|', '&');
    case 'LogicalExpression':
      return [node.left, node.right];
    case 'ConditionalExpression':
      return [node.consequent, node.alternate];
    case 'UnaryExpression':
      return '+-~'.includes(node.operator) ? [node.argument] : [];
    case 'TemplateLiteral':
      return node.expressions;
    case 'CallExpression': {
      const { callee } = node;
      // Keeping the old value's sign is not building on it.
      if (nameOf(callee) === 'sign') return [];
      const owner = callee.type === 'MemberExpression' ? callee.object : undefined;
      const isValue = owner && owner.type !== 'Super' && !/^[A-Z]\w{3}/.test(nameOf(owner));
      const values = node.arguments.filter(({ type }) => type !== 'SpreadElement');
      return isValue ? [...values, owner] : values;
    }
    default:
      return [];
  }
}

function isChange(node: AnyNode): boolean {
  if (node.type !== 'CallExpression') return operands(node, '+', '-', '*', '/', '**').length > 0;
  return partsOf(node).length > 1 && !/^(parseInt|min|max)$/.test(nameOf(node.callee));
}

/** `x += goal - x` is `x = goal`. */
function isWholeWay(amount: AnyNode, target: AnyNode, recall: Recall): boolean {
  const [, from] = operands(recall(bare(amount)) ?? amount, '-');
  return from !== undefined && isSame(from, target);
}

function isText(node: AnyNode): boolean {
  const inner = bare(node);
  if (inner.type === 'Literal') return typeof inner.value === 'string';
  return inner.type === 'TemplateLiteral' || operands(inner, '+').some(isText);
}

function withSumDetails(step: Step, recall: Recall): Step {
  const resolved = (node: AnyNode): AnyNode => bare(recall(bare(node)) ?? node);
  const amount = step.amounts[0] && resolved(step.amounts[0]);
  if (!amount) return step;
  if (amount.type === 'CallExpression' && ROUNDERS.includes(nameOf(amount.callee))) {
    const isMath =
      amount.callee.type === 'MemberExpression' && nameOf(amount.callee.object) === 'Math';
    return isMath ? { ...step, rounding: amount } : step;
  }
  const easingIn = (node: AnyNode): Easing | undefined => {
    const factors = operands(node, '*', '/');
    for (const [index, factor] of factors.entries()) {
      const ends = operands(resolved(factor), '-');
      const goal = ends.some(
        (end) => isSame(resolved(end), step.target) || isSame(end, step.target),
      )
        ? ends.find((end) => !isSame(resolved(end), step.target) && !isSame(end, step.target))
        : undefined;
      const easing = goal ? { goal, node, share: factors[1 - index] ?? factor } : easingIn(factor);
      if (easing) return easing;
    }
    return undefined;
  };
  return { ...step, easing: easingIn(amount) };
}

/** Such as `x * 0.9 + goal * 0.1`. */
function blendIn(sum: AnyNode, carries: (part: AnyNode) => boolean): Easing | undefined {
  const term = operands(sum, '+').find((part) => !carries(part));
  const [first, second] = term ? operands(term, '*') : [];
  if (!first || !second) return undefined;
  const isShare =
    numberIn(first) !== undefined || operands(first, '-').some((end) => numberIn(end) === 1);
  return isShare
    ? { goal: second, node: sum, share: first }
    : { goal: first, node: sum, share: second };
}
