import type { AnyNode } from 'acorn';
import type { Source } from '../../../measure/code/code.ts';
import { Lines } from '../../../measure/code/lines.ts';
import { scriptsOf } from '../../../measure/code/locate.ts';
import { bare, isFunction, nameOf, walk } from '../../../measure/code/syntax.ts';

/** The name of the innermost function at a place in a file's `text`, such as `Ship.update`. */
export function functionAt(
  text: string,
  place: Pick<Source, 'file' | 'line' | 'column'>,
): string | undefined {
  const offset = new Lines(text).offsetOf(place);
  const script = scriptsOf(text, place.file).findLast(({ shift }) => shift <= offset);
  if (!script) return undefined;
  const at = offset - script.shift;
  let name: string | undefined;
  let outerName: string | undefined;
  walk(script.program, (node, path) => {
    if (at < node.start || at >= node.end) return false;
    const parent = path.at(-1);
    const given = givenName(node);
    if (given) {
      const owner = parent?.type === 'ClassBody' ? path.at(-2) : undefined;
      name = owner && 'id' in owner && owner.id ? `${nameOf(owner.id)}.${given}` : given;
      outerName = name;
    } else if (isFunction(node) && !(parent && givenName(parent))) {
      name = outerName ? `callback in ${outerName}` : '(anonymous)';
    }
    return true;
  });
  return name;
}

/** A map may lead to the name in front of a function, so it is the node with both that counts. */
function givenName(node: AnyNode): string {
  const named = (name: AnyNode, value: AnyNode | null | undefined): string =>
    value && isFunction(bare(value)) ? nameOf(name) : '';
  switch (node.type) {
    case 'FunctionDeclaration':
    case 'FunctionExpression':
      return node.id?.name ?? '';
    case 'MethodDefinition':
    case 'PropertyDefinition':
    case 'Property':
      return named(node.key, node.value);
    case 'VariableDeclarator':
      return named(node.id, node.init);
    case 'AssignmentExpression':
      return named(node.left, node.right);
    default:
      return '';
  }
}
