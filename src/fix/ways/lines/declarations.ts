import type { AnyNode, Identifier } from 'acorn';
import { isFunction, numberIn, walk } from '../../../measure/code/syntax.ts';

// eslint-scope, which the rest of LoopLab uses, cannot read TypeScript.

/** A variable or a parameter. */
export interface Declaration {
  id: Identifier;
  /** The function or block in which its name means it. */
  scope: AnyNode;
  /** What a `const` is given. */
  value?: AnyNode | undefined;
}

const known = new WeakMap<AnyNode, Declaration[]>();

/** What each name means at the end of `path`, the innermost first. */
export function declarationsAt(path: readonly AnyNode[]): Map<string, Declaration> {
  const visible = new Map<string, Declaration>();
  for (const declaration of path.toReversed().flatMap(declaredIn)) {
    if (!visible.has(declaration.id.name)) visible.set(declaration.id.name, declaration);
  }
  return visible;
}

export function declarationOf(name: string, path: readonly AnyNode[]): Declaration | undefined {
  const isIt = ({ id }: Declaration): boolean => id.name === name;
  const scope = path.findLast((node) => declaredIn(node).some(isIt));
  return scope && declaredIn(scope).find(isIt);
}

/** A number that is written out, or that a constant stands for. */
export function constantIn(node: AnyNode, path: readonly AnyNode[]): number | undefined {
  const value = node.type === 'Identifier' ? declarationOf(node.name, path)?.value : node;
  return value && numberIn(value);
}

function declaredIn(scope: AnyNode): Declaration[] {
  const found = known.get(scope) ?? [];
  if (known.has(scope)) return found;
  known.set(scope, found);
  const holdsVars = isFunction(scope) || scope.type === 'Program';
  if (!holdsVars && !/^(Block|For\w*|Switch)Statement$/.test(scope.type)) return found;
  if (isFunction(scope)) found.push(...scope.params.flatMap(namesIn).map((id) => ({ id, scope })));
  walk(scope, (node, path) => {
    if (node.type === 'VariableDeclaration') {
      const isDirect = path.slice(1).every(({ type }) => /^(Export|SwitchCase)/.test(type));
      for (const { id, init } of (node.kind === 'var' ? holdsVars : isDirect)
        ? node.declarations
        : []) {
        const value = (node.kind === 'const' && id.type === 'Identifier' && init) || undefined;
        found.push(...namesIn(id).map((name) => ({ id: name, scope, value })));
      }
    }
    return node === scope || !(isFunction(node) || node.type.endsWith('Expression'));
  });
  return found;
}

function namesIn(pattern: AnyNode | null): Identifier[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern];
    case 'AssignmentPattern':
      return namesIn(pattern.left);
    case 'RestElement':
      return namesIn(pattern.argument);
    case 'Property':
      return namesIn(pattern.value);
    case 'ObjectPattern':
      return pattern.properties.flatMap(namesIn);
    case 'ArrayPattern':
      return pattern.elements.flatMap(namesIn);
    default:
      return [];
  }
}
