import type { AnyNode } from 'acorn';
import type { Located } from '../../../measure/code/locate.ts';
import { isFunction, nameOf, walk } from '../../../measure/code/syntax.ts';
import type { CodeFile } from '../own-code.ts';
import { type Declaration, declarationsAt } from './declarations.ts';

const DELTA = /^_?(dt|delta)(_?(time|t|ms|s|secs?|seconds))?$/i;
const IN_SECONDS = /\/\s*(1000|1e3)\b|\*\s*(0?\.001|1e-3)\b|\bgetDelta\(/;
/** Such as `now - last`, or `Math.min(now - last, 100)`. */
const IN_MILLISECONDS = /^[^*/]*\w\)* *- *\(*[a-z_$][^*/]*$/i;
const FRAMES_PER_UNIT = { seconds: 60, milliseconds: 0.06 };
type Unit = keyof typeof FRAMES_PER_UNIT;

/** A variable in which the game has the time since its last frame. */
export interface Delta {
  declaration: Declaration;
  /** How many frames of 60 Hz make one of its unit. */
  factor: number;
}

/** The variables that a game works out its frames' times in, by name. */
export class Deltas {
  readonly #units = new Map<string, Set<Unit | undefined>>();

  constructor(files: CodeFile[]) {
    const scripts = files
      .filter(({ text }) => /dt|delta/i.test(text))
      .flatMap((one) => one.scripts);
    for (const { program, text } of scripts) {
      walk(program, (node) => {
        const [target, value] = assignedIn(node);
        if (!target || !value || value.type === 'Literal' || !DELTA.test(nameOf(target))) return;
        const units = this.#units.get(nameOf(target)) ?? new Set();
        this.#units.set(nameOf(target), units.add(unitOf(text.slice(value.start, value.end))));
      });
    }
  }

  get isEmpty(): boolean {
    return this.#units.size === 0;
  }

  /** The nearest that this code can read, if its unit is beyond doubt. */
  at({ node, path }: Located): Delta | undefined {
    for (const [name, declaration] of declarationsAt(path)) {
      if (!DELTA.test(name) || declaration.id.start > node.start) continue;
      const [unit, ...others] = isFromPhaser(declaration, path)
        ? (['milliseconds'] as const)
        : (this.#units.get(name) ?? []);
      return unit && others.length === 0
        ? { declaration, factor: FRAMES_PER_UNIT[unit] }
        : undefined;
    }
    return undefined;
  }
}

function assignedIn(node: AnyNode): (AnyNode | null | undefined)[] {
  if (node.type === 'VariableDeclarator') return [node.id, node.init];
  return node.type === 'AssignmentExpression' ? [node.left, node.right] : [];
}

function unitOf(code: string): Unit | undefined {
  if (IN_SECONDS.test(code)) return 'seconds';
  return IN_MILLISECONDS.test(code) ? 'milliseconds' : undefined;
}

/** A scene's `update(time, delta)`. */
function isFromPhaser({ id, scope }: Declaration, path: AnyNode[]): boolean {
  const method = path[path.indexOf(scope) - 1];
  const [time, delta] = isFunction(scope) ? scope.params : [];
  const isUpdate = method && 'key' in method && /^(pre)?update$/i.test(nameOf(method.key));
  return Boolean(isUpdate && time && delta === id && /^_?time$/.test(nameOf(time)));
}
