import type { AnyNode } from 'acorn';
import { titleOf } from './copies.ts';
import type { Step } from './step.ts';
import { nameOf } from './syntax.ts';

const TIME = /\bdt\b|delta|elapsed|time|seconds/i;
const FRAME_FUNCTION = /update|tick|step|draw|render|frame|loop|move|animate/i;
const MOTION = /^[vd]?[xyz]$|^pos|vel|speed|angle|rot|alpha|opacity|scale|cooldown|frame/i;

/** What reading a function tells, for the list of those that never ran. */
export interface FunctionFacts {
  /** Such as `Boss.update`. It is empty for a function that has no name and lies in none. */
  name: string;
  /** It steps a value with no delta, in a way that frames usually do. */
  writesPerFrame: boolean;
}

/** `path` leads from the program to the function. */
export function functionName(path: readonly AnyNode[]): string {
  return path.flatMap((node, depth) => titleOf(node, path[depth - 1]) || []).join('.');
}

/** Only running it would tell, so this goes by the names in the step and that of its function. */
export function looksPerFrame(step: Step, source: string, { name }: FunctionFacts): boolean {
  const { change, target, easing } = step;
  if (TIME.test(source.slice(change.start, change.end))) return false;
  return easing !== undefined || MOTION.test(nameOf(target)) || FRAME_FUNCTION.test(name);
}
