import type { AnyNode, Function as FunctionNode } from 'acorn';

/** Nodes that only wrap a value: brackets, and TypeScript's `!`, `as` and `satisfies`. */
const WRAPPERS = /^(Parenthesized|TSNonNull|TSAs|TSSatisfies)Expression$/;

/** Visits every node, parents first, unless `visit` gives `false`. `path` ends with the parent. */
export function walk(
  node: AnyNode,
  visit: (node: AnyNode, path: readonly AnyNode[]) => unknown,
  path: AnyNode[] = [],
): void {
  if (visit(node, path) === false) return;
  path.push(node);
  for (const key in node) {
    const child: unknown = Reflect.get(node, key);
    if (isNode(child)) walk(child, visit, path);
    else if (key !== 'range' && Array.isArray(child)) {
      for (const item of child) if (isNode(item)) walk(item, visit, path);
    }
  }
  path.pop();
}

function isNode(value: unknown): value is AnyNode {
  return typeof (value as AnyNode | null)?.type === 'string';
}

export function bare(node: AnyNode): AnyNode {
  return WRAPPERS.test(node.type) ? bare(Reflect.get(node, 'expression')) : node;
}

export function isFunction(node: AnyNode): node is AnyNode & FunctionNode {
  return 'params' in node && 'body' in node;
}

/** Whether two expressions name the same variable, property or element. */
export function isSame(left: AnyNode, right: AnyNode): boolean {
  const [a, b] = [bare(left), bare(right)];
  if (a.type === 'MemberExpression' && b.type === 'MemberExpression') {
    return (
      a.computed === b.computed && isSame(a.property, b.property) && isSame(a.object, b.object)
    );
  }
  if (a.type !== b.type) return false;
  if (a.type === 'BinaryExpression' && b.type === 'BinaryExpression') {
    return a.operator === b.operator && isSame(a.left, b.left) && isSame(a.right, b.right);
  }
  if ('name' in a && 'name' in b) return a.name === b.name;
  return a.type === 'Literal' && b.type === 'Literal'
    ? a.raw === b.raw
    : a.type === 'ThisExpression';
}

/** The operands of `node`, if it is a binary expression with one of these operators. */
export function operands(node: AnyNode, ...operators: string[]): AnyNode[] {
  const inner = bare(node);
  return inner.type === 'BinaryExpression' && operators.includes(inner.operator)
    ? [inner.left, inner.right]
    : [];
}

/** The name after the dot in `a.b`, or that of a variable. */
export function nameOf(node: AnyNode): string {
  const inner = bare(node);
  if (inner.type === 'MemberExpression' && !inner.computed) return nameOf(inner.property);
  return 'name' in inner ? inner.name : '';
}

export function numberIn(node: AnyNode): number | undefined {
  const inner = bare(node);
  return inner.type === 'Literal' && typeof inner.value === 'number' ? inner.value : undefined;
}
