import type { AnyNode } from 'acorn';
import type { Located } from '../../../measure/code/locate.ts';
import type { Step } from '../../../measure/code/step.ts';
import { bare, isSame, nameOf, walk } from '../../../measure/code/syntax.ts';
import { declarationOf } from './declarations.ts';

const MIRRORED: Record<string, string> = { '<': '>', '>': '<', '<=': '>=', '>=': '<=' };
const COMPARISON = /^([<>]=?|[!=]==?)$/;

/** A node, with those around it, outermost first. */
export interface Nested {
  node: AnyNode;
  path: readonly AnyNode[];
}

/** A value that is compared with `limit`, or with 0 where only its truth is asked for. */
export interface Test extends Nested {
  /** The part of `node` that is the value, or its remainder. */
  side: AnyNode;
  /** As if the value stood on the left. Loose equality counts as strict. */
  operator: string;
  limit: AnyNode | undefined;
  isRemainder: boolean;
}

/** All that the code around a step does with the value that it writes. */
export interface Readers {
  tests: Test[];
  /** Plain assignments to it. */
  resets: (AnyNode & { type: 'AssignmentExpression' })[];
  isIndex: boolean;
  isText: boolean;
}

export function readersOf({ path }: Located, step: Step): Readers {
  const root = rootOf(step.target);
  const declaration = root.type === 'Identifier' ? declarationOf(root.name, path) : undefined;
  const scope = declaration?.scope ?? path.findLast(({ type }) => type === 'ClassBody') ?? path[0];
  const isIt = (node: AnyNode, at: readonly AnyNode[]): boolean =>
    node.type === bare(step.target).type &&
    isSame(node, step.target) &&
    (root.type !== 'Identifier' || declarationOf(root.name, at) === declaration);
  return scope ? readersIn(scope, path.slice(0, path.indexOf(scope)), isIt) : noReaders();
}

/** Those of every property of this name, or of every variable that no function declares. */
export function readersByName(program: AnyNode, target: AnyNode): Readers {
  const name = nameOf(target);
  return readersIn(
    program,
    [],
    (node, path) =>
      node.type === bare(target).type &&
      nameOf(node) === name &&
      (node.type !== 'Identifier' || (declarationOf(name, path)?.scope ?? program) === program),
  );
}

/** Whether it would be missed by a value that passes its limit, or met in frame after frame. */
export function isExact({ operator }: Test): boolean {
  return operator === '===' || operator === '!==';
}

/** The node that takes the value of this one, past brackets and commas, and what it takes it from. */
export function consumerOf({ node, path }: Nested): Nested & { from: AnyNode } {
  const [parent = node, above] = [path.at(-1), path.slice(0, -1)];
  const isLast = parent.type === 'SequenceExpression' && parent.expressions.at(-1) === node;
  return (bare(parent) !== parent || isLast) && above.length > 0
    ? consumerOf({ node: parent, path: above })
    : { node: parent, path: above, from: node };
}

/** Whether it is there only for what it does. */
export function isUnused(nested: Nested): boolean {
  const consumer = consumerOf(nested);
  const { node, from } = consumer;
  const isBranch =
    (node.type === 'LogicalExpression' && node.right === from) ||
    (node.type === 'ConditionalExpression' && node.test !== from);
  return isBranch
    ? isUnused(consumer)
    : /^(ExpressionStatement|SequenceExpression)$/.test(node.type);
}

/** The code that runs only if a test holds: after `&&`, or as the first branch of an `if`. */
export function governedBy(test: Nested): AnyNode[] {
  const consumer = consumerOf(test);
  const { node, from } = consumer;
  if (node.type === 'LogicalExpression' && node.operator === '&&') {
    return [...(node.left === from ? [node.right] : []), ...governedBy(consumer)];
  }
  return 'consequent' in node &&
    'test' in node &&
    node.test === from &&
    !Array.isArray(node.consequent)
    ? [node.consequent]
    : [];
}

function noReaders(): Readers {
  return { tests: [], resets: [], isIndex: false, isText: false };
}

function readersIn(
  scope: AnyNode,
  around: AnyNode[],
  isIt: (node: AnyNode, path: readonly AnyNode[]) => boolean,
): Readers {
  const readers = noReaders();
  walk(
    scope,
    (node, path) => {
      const parent = path.at(-1);
      const isName =
        parent && 'computed' in parent && !parent.computed && node.type === 'Identifier';
      if (isName && [Reflect.get(parent, 'property'), Reflect.get(parent, 'key')].includes(node))
        return;
      if (isIt(node, path)) addReader(readers, { node, path: [...path] }, false);
    },
    around,
  );
  return readers;
}

function addReader(readers: Readers, value: Nested, isRemainder: boolean): void {
  const consumer = consumerOf(value);
  const { node, path, from: side } = consumer;
  const addTest = (at: Nested, operator: string, limit?: AnyNode): void =>
    void readers.tests.push({ ...at, side, operator, limit, isRemainder });

  if (
    node.type === 'UpdateExpression' ||
    (node.type === 'AssignmentExpression' && node.left === side)
  ) {
    if (node.type === 'AssignmentExpression' && node.operator === '=') readers.resets.push(node);
    if (!isUnused(consumer)) addReader(readers, consumer, false);
  } else if (node.type === 'BinaryExpression' && COMPARISON.test(node.operator)) {
    const operator = node.operator.replace(/^([!=])=$/, '$1==');
    if (node.left === side) addTest(consumer, operator, node.right);
    else addTest(consumer, MIRRORED[operator] ?? operator, node.left);
  } else if (
    node.type === 'BinaryExpression' &&
    '%&'.includes(node.operator) &&
    node.left === side
  ) {
    addReader(readers, consumer, true);
  } else if (node.type === 'UnaryExpression' && node.operator === '!') {
    addTest(consumer, '===');
  } else if (
    Reflect.get(node, 'test') === side ||
    node.type === 'SwitchStatement' ||
    (node.type === 'LogicalExpression' && node.operator !== '??' && node.left === side)
  ) {
    addTest({ node: side, path: [...path, node] }, '!==');
  } else if (node.type === 'MemberExpression' && node.property === side) {
    readers.isIndex = true;
  } else if (node.type === 'TemplateLiteral' || isJoinedToText(node)) {
    readers.isText = true;
  }
}

function isJoinedToText(node: AnyNode): boolean {
  if (node.type === 'Literal') return typeof node.value === 'string';
  const isSum = node.type === 'BinaryExpression' && node.operator === '+';
  return isSum && [node.left, node.right].some(isJoinedToText);
}

function rootOf(node: AnyNode): AnyNode {
  const inner = bare(node);
  return inner.type === 'MemberExpression' ? rootOf(inner.object) : inner;
}
