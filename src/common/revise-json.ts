import {
  applyEdits,
  createScanner,
  type Edit,
  getNodeValue,
  type Node,
  parseTree,
} from 'jsonc-parser';
import { isSame } from './is-same.ts';

// The library's own `modify` deletes the comments beside whatever it removes.

/**
 * Makes a text of JSON with comments hold `value`, which must be plain JSON. Only what differs is
 * changed, and the comments and the layout around it stay.
 */
export function reviseJson(text: string, value: unknown): string {
  const tree = parseTree(text, [], { allowTrailingComma: true });
  return tree ? applyEdits(text, editsOf(text, tree, value)) : JSON.stringify(value, null, 2);
}

function editsOf(text: string, node: Node, value: unknown): Edit[] {
  if (holds(node, value)) return [];
  if (node.type === 'array' && Array.isArray(value)) return listEdits(text, node, value);
  if (node.type === 'object' && value && typeof value === 'object' && !Array.isArray(value)) {
    return objectEdits(text, node, value);
  }
  const { offset, length } = node;
  return [{ offset, length, content: laidOut(text, value, indentAt(text, offset)) }];
}

function objectEdits(text: string, node: Node, value: object): Edit[] {
  const fields = new Map(Object.entries(value));
  const properties = node.children ?? [];
  const keyOf = (property: Node): string => property.children?.[0]?.value;
  const edits = properties.flatMap((property) => {
    const [key, old] = [keyOf(property), property.children?.[1]];
    return old && fields.has(key) ? editsOf(text, old, fields.get(key)) : removal(text, property);
  });
  const indent = memberIndent(text, node);
  const added = [...fields]
    .filter(([key]) => !properties.some((property) => keyOf(property) === key))
    .map(([key, field]) => `${JSON.stringify(key)}: ${laidOut(text, field, indent)}`);
  const last = properties.at(-1);
  return [
    ...edits,
    ...appended(text, node, last && fields.has(keyOf(last)) ? last : undefined, added),
  ];
}

/** An item that is still wanted further on stays, and any other becomes the one that is due. */
function listEdits(text: string, node: Node, values: unknown[]): Edit[] {
  const items = node.children ?? [];
  const indent = memberIndent(text, node);
  const edits: Edit[] = [];
  let done = 0;
  let kept: Node | undefined;
  for (const [index, item] of items.entries()) {
    const found = values.findIndex((value, at) => at >= done && holds(item, value));
    const isSurplus =
      done === values.length || items.slice(index + 1).some((later) => holds(later, values[done]));
    kept = found < 0 && isSurplus ? undefined : item;
    if (!kept) {
      edits.push(...removal(text, item));
    } else if (found < 0) {
      edits.push(...editsOf(text, item, values[done++]));
    } else {
      const before = values.slice(done, found).map((value) => laidOut(text, value, indent));
      const content = before.map((one) => `${one},${lineEndOf(text)}${indent}`).join('');
      edits.push({ offset: item.offset, length: 0, content });
      done = found + 1;
    }
  }
  const added = values.slice(done).map((value) => laidOut(text, value, indent));
  return [...edits, ...appended(text, node, kept, added)];
}

/** Takes a member away with its comma, and with its line if it had that to itself. */
function removal(text: string, member: Node): Edit[] {
  const comma = commaAfter(text, member);
  const end = member.offset + member.length;
  const hasLine = /^,?[ \t]*\r?\n/.test(text.slice(end));
  const before = hasLine ? (/\r?\n[ \t]*$/.exec(text.slice(0, member.offset))?.[0].length ?? 0) : 0;
  return [
    { offset: member.offset - before, length: member.length + before, content: '' },
    ...(comma === undefined ? [] : [{ offset: comma, length: 1, content: '' }]),
  ];
}

/** Adds members at the end of a list or an object. `last` is its last one, if that stays. */
function appended(text: string, parent: Node, last: Node | undefined, members: string[]): Edit[] {
  if (members.length === 0) return [];
  const closing = parent.offset + parent.length - 1;
  const offset = text.slice(0, closing).trimEnd().length;
  const [lineEnd, indent] = [lineEndOf(text), memberIndent(text, parent)];
  const lines = members.map((member) => `${lineEnd}${indent}${member},`).join('');
  const content = `${lines}${lineEnd}${indentAt(text, parent.offset)}`;
  const needsComma = last && commaAfter(text, last) === undefined;
  return [
    ...(needsComma ? [{ offset: last.offset + last.length, length: 0, content: ',' }] : []),
    { offset, length: closing - offset, content },
  ];
}

function holds(node: Node, value: unknown): boolean {
  return isSame(getNodeValue(node), value);
}

function commaAfter(text: string, { offset, length }: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(offset + length);
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

function laidOut(text: string, value: unknown, indent: string): string {
  return JSON.stringify(value, null, indentStep(text)).replaceAll('\n', lineEndOf(text) + indent);
}

function memberIndent(text: string, parent: Node): string {
  return indentAt(text, parent.offset) + indentStep(text);
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1, offset))?.[0] ?? '';
}

function indentStep(text: string): string {
  return /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
}

function lineEndOf(text: string): string {
  return text.includes('\r\n') ? '\r\n' : '\n';
}
