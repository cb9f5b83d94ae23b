import type { AnyNode } from 'acorn';
import type { Range } from './edits.ts';
import type { Original } from './locate.ts';
import { isFunction, nameOf, walk } from './syntax.ts';

const TOP_LEVEL = 'top level';

/** What tells some code from the same code elsewhere in its file, whatever moves around it. */
export interface CodeCopy {
  /** How often the file has this code. */
  copies: number;
  /** Such as `Sky.update`, or `Sky.update (2 of 3)` if it has the code more than once. */
  within: string;
}

interface Occurrence extends Range {
  within: string;
  /** It is a whole expression, and not part of a longer one, a comment or a string. */
  isNode: boolean;
}

/** Code without what a formatter may change. */
export function squeezed(code: string): string {
  return code.replace(/\s+/g, '').replace(/;$/, '');
}

export function copyAt(text: string, scripts: Original[], { start, end }: Range): CodeCopy {
  const own: Occurrence = { start, end, within: TOP_LEVEL, isNode: false };
  const others = rangesOf(squeezed(text.slice(start, end)), text)
    .filter((range) => range.end <= start || range.start >= end)
    .map((range) => ({ ...own, ...range }));
  const all = [own, ...others].sort((a, b) => a.start - b.start);
  for (const script of scripts) describe(all, script);

  const copies = all.filter(({ isNode }) => isNode || !own.isNode);
  const beside = copies.filter(({ within }) => within === own.within);
  const which = beside.length > 1 ? ` (${beside.indexOf(own) + 1} of ${beside.length})` : '';
  return { copies: copies.length, within: own.within + which };
}

/** Where `text` has `code`, with any spaces in it. */
function rangesOf(code: string, text: string): Range[] {
  const ranges: Range[] = [];
  if (code === '') return ranges;
  const first = code.charAt(0);
  for (let start = text.indexOf(first); start >= 0; start = text.indexOf(first, start + 1)) {
    let [end, matched] = [start, 0];
    for (; end < text.length && matched < code.length; end++) {
      if (text[end] === code[matched]) matched++;
      else if (text[end]?.trim()) break;
    }
    if (matched === code.length) ranges.push({ start, end });
  }
  return ranges;
}

function describe(occurrences: Occurrence[], { program, shift }: Original): void {
  const held = new Map<AnyNode | undefined, Occurrence[]>([[undefined, occurrences]]);
  walk(program, (node, path) => {
    const [start, end] = [node.start + shift, node.end + shift];
    const inside = (held.get(path.at(-1)) ?? []).filter(
      (one) => start <= one.start && one.end <= end,
    );
    if (inside.length === 0) return false;
    held.set(node, inside);
    const within = [...path, node].flatMap((one, depth) => titleOf(one, path[depth - 1]) || []);
    for (const one of inside) {
      one.within = within.join('.') || TOP_LEVEL;
      one.isNode ||= one.start === start && one.end === end;
    }
    return true;
  });
}

/** The name of a function, a class or an object: its own, or that of what holds it. */
export function titleOf(node: AnyNode, parent: AnyNode | undefined): string {
  if (!isFunction(node) && !/^(Class(Declaration|Expression)|ObjectExpression)$/.test(node.type)) {
    return '';
  }
  const holder = ['id', 'key', 'left'].map((field) => parent && Reflect.get(parent, field));
  const name: AnyNode | undefined = [Reflect.get(node, 'id'), ...holder].find(Boolean);
  return name ? nameOf(name) : '';
}
