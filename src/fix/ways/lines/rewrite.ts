import type { AnyNode } from 'acorn';
import type { Edit } from '../../../measure/code/edits.ts';
import type { Located } from '../../../measure/code/locate.ts';
import { operands } from '../../../measure/code/syntax.ts';

const TIGHT =
  /^(Identifier|Literal|MemberExpression|CallExpression|ParenthesizedExpression|TSNonNullExpression)$/;

/** Edits to the script that holds a step. */
export interface Rewrite {
  /** What was done. A source and its build must have the same done to them. */
  rule: string;
  edits: Edit[];
}

export function put({ start, end }: AnyNode, text: string): Edit {
  return { start, end, text };
}

export function codeOf({ text }: Located, { start, end }: AnyNode): string {
  return text.slice(start, end);
}

/** In brackets, unless nothing could pull it apart. */
export function tight(located: Located, node: AnyNode): string {
  return TIGHT.test(node.type) ? codeOf(located, node) : `(${codeOf(located, node)})`;
}

/** In brackets, if a product with it would need them. */
export function factor(located: Located, node: AnyNode): string {
  const isFactor = node.type === 'UnaryExpression' || operands(node, '*', '/', '**').length > 0;
  return isFactor ? codeOf(located, node) : tight(located, node);
}
