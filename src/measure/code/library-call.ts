import type { AnyNode, CallExpression } from 'acorn';
import { METHOD_NAMES } from '../instruments/state/library-rules.ts';
import { bare, nameOf } from './syntax.ts';

/** Nearly every object has an `update`, so only those of these names, or minified ones, are hooked. */
const UPDATED = /control|orbit|engine|^[\w$]{1,3}$/i;

/** A call that may be one of those in `LIBRARY_RULES`, going by its name. */
export interface LibraryCall {
  node: CallExpression;
  owner: AnyNode;
  method: AnyNode;
}

export function libraryCallIn(node: AnyNode): LibraryCall | undefined {
  if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return undefined;
  const { object: owner, property: method } = node.callee;
  const name = nameOf(node.callee);
  if (!METHOD_NAMES.has(name) || owner.type === 'Super' || isOptional(owner)) return undefined;
  if (name === 'update' && !UPDATED.test(nameOf(owner))) return undefined;
  return method.type === 'Identifier' ? { node, owner, method } : undefined;
}

/** A hook around the `a?.b` of `a?.b.step()` would make it throw where it had stopped short. */
function isOptional(node: AnyNode): boolean {
  if (node.type === 'MemberExpression') return node.optional || isOptional(node.object);
  if (node.type === 'CallExpression') return node.optional || isOptional(node.callee);
  return bare(node) !== node && isOptional(bare(node));
}
