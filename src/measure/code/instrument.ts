import type { AnyNode } from 'acorn';
import { chanceTestIn } from './chance.ts';
import { type Edit, Editor } from './edits.ts';
import { type FunctionFacts, functionName, looksPerFrame } from './function-facts.ts';
import { directivesOf, HookWriter } from './hook-writer.ts';
import { libraryCallIn } from './library-call.ts';
import { type Piece, piecesOf } from './pieces.ts';
import { Scopes } from './scopes.ts';
import { type Shape, shapeOf, shapeOfOther } from './shape.ts';
import { type Step, stepsIn } from './step.ts';
import { isFunction, walk } from './syntax.ts';

/** Numbers of one width keep every column the same, in whatever order a game's scripts load. */
const NUMBER_WIDTH = 10;

/** Gives out the numbers by which rewritten code names its steps and its functions. */
export interface Registry {
  addStep(offset: number, shape: Shape): number;
  /** Gives nothing for a function whose running is of no interest. */
  addFunction(offset: number, facts: FunctionFacts): number | undefined;
}

/**
 * The edits that make a script report each of its steps and first calls, and otherwise do exactly
 * what it did. `shift` is where it lies in its file. Throws a `SyntaxError` if it cannot be parsed.
 */
export function instrument(
  source: string,
  shift: number,
  registry: Registry,
  mostNodes?: number,
): Edit[] {
  const editor = new Editor(source);
  const lineEnds = new Set<number>();
  const shifted: Registry = {
    addStep: (offset, shape) => registry.addStep(shift + offset, shape),
    addFunction: (offset, facts) => registry.addFunction(shift + offset, facts),
  };
  for (const piece of piecesOf(source, mostNodes)) {
    hook(source, piece, editor, shifted);
    for (const offset of piece.lineEnds) lineEnds.add(offset);
  }

  // A line that now ends in a bracket could run on into the next.
  const ends = editor.ends();
  for (const offset of lineEnds) if (ends.has(offset)) editor.replace(offset, offset, ';');
  return editor.edits(shift);
}

function hook(source: string, { program, owns }: Piece, editor: Editor, registry: Registry): void {
  const scopes = new Scopes(program);
  const writer = new HookWriter(source, editor, scopes);
  const padded = (id: number): string => String(id).padStart(NUMBER_WIDTH);
  const functions = new Map<AnyNode | undefined, FunctionFacts>();

  walk(program, (node, path) => {
    if (isFunction(node)) {
      // Any change to asm.js makes it ordinary, slow code.
      if (directivesOf(node).some(({ directive }) => directive === 'use asm')) return false;
      const facts = { name: '', writesPerFrame: false };
      const id = owns(node) ? registry.addFunction(node.body.start, facts) : undefined;
      if (id !== undefined) {
        writer.hookFunction(node, padded(id));
        functions.set(node, Object.assign(facts, { name: functionName([...path, node]) }));
      }
    }
    const chance = chanceTestIn(node, scopes.recall);
    if (chance && owns(path.findLast(isFunction))) {
      const shape = shapeOfOther('chance', chance.bound, path, scopes);
      writer.hookChance(chance, padded(registry.addStep(node.start, shape)));
    }
    const call = libraryCallIn(node);
    if (call && owns(path.findLast(isFunction))) {
      const shape = shapeOfOther('call', undefined, path, scopes);
      writer.hookCall(call, padded(registry.addStep(call.method.start, shape)));
    }
    for (const step of stepsIn(node, scopes.recall)) {
      if (!owns(path.findLast(isFunction)) || !writer.canHook(step)) continue;
      const id = registry.addStep(placeOf(step), shapeOf(step, path, scopes));
      writer.hookStep(step, padded(id));
      const facts = functions.get(path.findLast(isFunction));
      if (facts) facts.writesPerFrame ||= looksPerFrame(step, source, facts);
    }
    return true;
  });
}

/** Where a person would mend it: at the arithmetic, if that is in an earlier line. */
function placeOf({ node, target, read, change }: Step): number {
  return (change.start < node.start ? read : target).start;
}
