import { tsPlugin } from '@sveltejs/acorn-typescript';
import { type AnyNode, type Options, Parser, type Program } from 'acorn';
import type { Range } from './edits.ts';
import { isFunction } from './syntax.ts';

/** With its scopes a node takes about 350 bytes, so this fits a 2 GB heap. Phaser has 500,000. */
const MOST_NODES = 2_000_000;
/** The rest of a piece's nodes are for the code around its functions. */
const SHARE_OF_A_PIECE = 0.25;

export interface Parsed {
  program: Program;
  /** Where a semicolon was left out. */
  lineEnds: number[];
}

export interface ScriptOutline {
  /** Of all functions that have braces, in the order in which they start. */
  bodies: Range[];
  /** Where stretches of the text start that each have few enough nodes. The first is 0. */
  cuts: number[];
}

/** A tree would not fit in memory. */
export class TooMuchCode extends RangeError {
  constructor() {
    super('it has too much code outside small functions to hold in memory');
  }
}

/** Sees each node as it is finished, children first. */
type OnNode = (node: AnyNode) => void;
/** With the method that Acorn's plugins override, which its types leave out. */
type Plugged = Parser & { finishNode(node: AnyNode, type: string): AnyNode };

/** Throws a `SyntaxError` if it is neither a script nor a module, or else `TooMuchCode`. */
export function parseScript(source: string, mostNodes: number = MOST_NODES): Parsed {
  return asScriptOrModule(source, (type) => parseWith(Parser, source, type, atMost(mostNodes)));
}

/** A file as its author wrote it, which may be TypeScript or JSX. */
export function parseOriginal(source: string, file: string): Program {
  if (/\.([cm]?js|html?)$/.test(file)) return parseScript(source).program;
  const parser = Parser.extend(tsPlugin({ jsx: file.endsWith('x') }));
  return parseWith(parser, source, 'module', atMost(MOST_NODES)).program;
}

/** Parses a script of any size, by forgetting each function's body as soon as it has been read. */
export function outlineOf(source: string, mostNodes: number = MOST_NODES): ScriptOutline {
  return asScriptOrModule(source, (type) => {
    const outline: ScriptOutline = { bodies: [], cuts: [0] };
    const heldStarts: number[] = [];
    let count = 0;
    parseWith(Parser, source, type, (node) => {
      if (++count % Math.ceil(mostNodes * SHARE_OF_A_PIECE) === 0) outline.cuts.push(node.end);
      if (isFunction(node) && node.body.type === 'BlockStatement') {
        const { start, end } = node.body;
        outline.bodies.push({ start, end });
        node.body.body = [];
        while ((heldStarts.at(-1) ?? -1) >= start) heldStarts.pop();
      }
      if (heldStarts.push(node.start) > mostNodes) throw new TooMuchCode();
    });
    outline.bodies.sort((a, b) => a.start - b.start);
    return outline;
  });
}

function atMost(mostNodes: number): OnNode {
  let count = 0;
  return () => {
    if (++count > mostNodes) throw new TooMuchCode();
  };
}

/** A served script does not say whether it is a module. */
function asScriptOrModule<Value>(
  source: string,
  parse: (type: Program['sourceType']) => Value,
): Value {
  const mayBeModule = /(^|[;}])(import|export)[\s{*"']/m.test(source);
  try {
    return parse(mayBeModule ? 'module' : 'script');
  } catch (error) {
    if (error instanceof TooMuchCode) throw error;
    return parse(mayBeModule ? 'script' : 'module');
  }
}

function parseWith(
  base: typeof Parser,
  source: string,
  sourceType: Program['sourceType'],
  onNode: OnNode,
): Parsed {
  const lineEnds: number[] = [];
  const options: Options = {
    ecmaVersion: 'latest',
    sourceType,
    preserveParens: true,
    ranges: true,
    locations: base !== Parser,
    onInsertedSemicolon: (offset) => lineEnds.push(offset),
  };
  const parser: Plugged = Reflect.construct(base, [options, source]);
  const { finishNode } = parser;
  parser.finishNode = (node, type) => {
    onNode(finishNode.call(parser, node, type));
    return node;
  };
  return { program: parser.parse(), lineEnds };
}
