import type { AnyNode, CallExpression } from 'acorn';
import { chanceTestIn } from './chance.ts';
import type { Range } from './edits.ts';
import { partsOfPage } from './page.ts';
import { parseOriginal } from './parse.ts';
import { type Recall, type Step, stepsIn } from './step.ts';
import { isFunction, walk } from './syntax.ts';

// Finds the code at a place again in the file as it was written, which a minifier has since
// reshaped: `n -= 1` may have run as `--n`, and a local may have been folded away.

const PAGE = /\.(html?|vue|svelte)$/;

export interface Located {
  /** The script that holds it, and where that starts in its file. */
  text: string;
  shift: number;
  /** The code to show, and the nodes around it, outermost first. */
  node: AnyNode;
  path: AnyNode[];
  step?: Step;
  call?: CallExpression;
}

export interface Original {
  text: string;
  shift: number;
  program: AnyNode;
}

/** The scripts in a file, leaving out any that cannot be parsed. */
export function scriptsOf(text: string, file: string): Original[] {
  const ranges = PAGE.test(file) ? partsOfPage(text).scripts : [{ start: 0, end: text.length }];
  return ranges.flatMap(({ start, end }) => {
    const script = text.slice(start, end);
    try {
      return [{ text: script, shift: start, program: parseOriginal(script, file) }];
    } catch {
      return [];
    }
  });
}

/** The innermost step, call or test of chance at `offset`, or else the first that starts in its `line`. */
export function locate(
  scripts: Original[],
  offset: number,
  line: Range,
  kind: 'step' | 'call' | 'test',
): Located | undefined {
  const script = scripts.findLast(({ shift }) => shift <= offset);
  if (!script) return undefined;
  const { text, shift, program } = script;
  const at = offset - shift;
  const holds = ({ start, end }: Range): boolean => start <= at && at < end;
  const found: Located[] = [];
  const locals = new Map<string, AnyNode>();
  const declarations = new Map<AnyNode, AnyNode[]>();
  const recall: Recall = (node) => (node.type === 'Identifier' ? locals.get(node.name) : undefined);

  walk(program, (node, path) => {
    if (isFunction(node) && !holds(node)) return false;
    if (isFunction(node)) {
      locals.clear();
      // A call that is handed this function is not in it, though a step may be made of both.
      if (kind === 'call') found.length = 0;
    }
    if (node.type === 'VariableDeclarator' && node.id.type === 'Identifier' && node.init) {
      locals.set(node.id.name, node.init);
      declarations.set(node, [...path]);
    }
    if (kind === 'test') {
      if (chanceTestIn(node, recall)) found.push({ text, shift, node, path: [...path] });
      return true;
    }
    if (kind === 'call' && node.type === 'CallExpression') {
      found.push({ text, shift, node, path: [...path], call: node });
      return true;
    }
    // An assignment calls a setter.
    if (kind === 'call' && node.type === 'AssignmentExpression')
      found.push({ text, shift, node, path: [...path] });
    if (kind === 'call') return true;
    for (const step of stepsIn(node, recall)) {
      const mended = step.easing?.node ?? step.change;
      const earlier = [...declarations].findLast(
        ([{ start, end }]) => start <= mended.start && mended.end <= end,
      );
      const isEarlier = earlier && mended.start < node.start;
      found.push({
        text,
        shift,
        step,
        ...(isEarlier ? { node: earlier[0], path: earlier[1] } : { node, path: [...path] }),
      });
    }
    return true;
  });

  const inLine = ({ start }: Range): boolean =>
    start + shift >= line.start && start + shift < line.end;
  return (
    found.findLast(({ step, call }) => {
      const head = call?.callee ?? step?.target;
      return head && holds(head);
    }) ??
    found.findLast(
      ({ node, step }) => holds(node) || (step && (holds(step.node) || holds(step.read))),
    ) ??
    found.find(({ node }) => inLine(node))
  );
}
