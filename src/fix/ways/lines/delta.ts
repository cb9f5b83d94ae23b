import type { AnyNode } from 'acorn';
import { groupBy } from '../../../common/group-by.ts';
import type { Located, Original } from '../../../measure/code/locate.ts';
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

/** A function with a parameter that is named like a delta. */
interface Taker {
  callee: string;
  name: string;
  index: number;
}

/** Code whose value is assigned to a delta, or passed as one. */
interface Giving {
  name: string;
  code: string;
}

/** The variables that a game works out its frames' times in, by name. */
export class Deltas {
  readonly #units = new Map<string, Set<Unit | undefined>>();

  constructor(files: CodeFile[]) {
    const scripts = files.flatMap((file) => (/dt|delta/i.test(file.text) ? file.scripts : []));
    const takers = groupBy(scripts.flatMap(takersIn), ({ callee }) => callee);
    const givings: Giving[] = [];
    for (const { program, text } of scripts) {
      const give = (name: string, value: AnyNode | null | undefined): void => {
        if (value && value.type !== 'Literal' && DELTA.test(name)) {
          givings.push({ name, code: text.slice(value.start, value.end) });
        }
      };
      walk(program, (node) => {
        if (node.type === 'VariableDeclarator') give(nameOf(node.id), node.init);
        if (node.type === 'AssignmentExpression') give(nameOf(node.left), node.right);
        if (node.type !== 'CallExpression') return;
        for (const { name, index } of takers.get(nameOf(node.callee)) ?? []) {
          give(name, node.arguments[index]);
        }
      });
    }
    const byName = groupBy(givings, ({ name }) => name);
    const unitsOf = (name: string, seen: string[]): (Unit | undefined)[] =>
      (byName.get(name) ?? []).flatMap(({ code }) => {
        if (!DELTA.test(code)) return [unitOf(code)];
        return seen.includes(code) ? [] : unitsOf(code, [...seen, code]);
      });
    for (const name of byName.keys()) {
      const units = new Set(unitsOf(name, [name]));
      if (units.size > 0) this.#units.set(name, units);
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

function takersIn({ program }: Original): Taker[] {
  const takers: Taker[] = [];
  walk(program, (node, path) => {
    if (!isFunction(node)) return;
    const holder = path.at(-1);
    const id = node.id ?? (holder && ('key' in holder ? holder.key : Reflect.get(holder, 'id')));
    for (const [index, name] of node.params.map(nameOf).entries()) {
      if (id && DELTA.test(name)) takers.push({ callee: nameOf(id), name, index });
    }
  });
  return takers;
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
