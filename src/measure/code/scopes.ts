import type { AnyNode, Function as FunctionNode, Program } from 'acorn';
import { analyze, type Reference } from 'eslint-scope';
import type { Program as EstreeProgram } from 'estree';
import { isFunction, walk } from './syntax.ts';

/** A variable that outlives the call which writes it. */
export interface Lasting {
  /** Tells it from others of the same name. */
  key: string;
  /** The function of which each call has its own copy, if any. */
  home: (AnyNode & FunctionNode) | undefined;
}

/** What the variables of one script are. */
export class Scopes {
  readonly #references = new Map<unknown, Reference>();

  readonly #used = new Set<unknown>();

  constructor(program: Program) {
    const { scopes } = analyze(program as unknown as EstreeProgram, {
      ecmaVersion: 2026,
      sourceType: program.sourceType,
      // Otherwise one `eval` leaves every name around it unresolved.
      optimistic: true,
      fallback: 'iteration',
    });
    for (const { references } of scopes) {
      for (const reference of references) {
        this.#references.set(reference.identifier, reference);
        this.#used.add(reference.resolved?.identifiers[0]);
      }
    }
  }

  lasting(identifier: AnyNode & { name: string }): Lasting | undefined {
    const { resolved, from } = this.#references.get(identifier) ?? {};
    if (!resolved || resolved.scope.type === 'global')
      return { key: identifier.name, home: undefined };
    const scope = resolved.scope.variableScope;
    const block = scope.block as AnyNode;
    const home = isFunction(block) ? block : undefined;
    // A function that waits keeps its locals from one frame to the next.
    const waits = home ? home.async || home.generator : scope.type === 'module';
    if (scope === from?.variableScope && !waits) return undefined;
    const [declared] = resolved.identifiers as AnyNode[];
    return { key: `${identifier.name}@${declared?.start}`, home };
  }

  isUsed(parameter: AnyNode): boolean {
    return parameter.type !== 'Identifier' || this.#used.has(parameter);
  }

  /** The expression that a local was last given before this use of it. */
  readonly recall = (node: AnyNode): AnyNode | undefined => {
    const { resolved, from } = this.#references.get(node) ?? {};
    if (!resolved || resolved.scope.variableScope !== from?.variableScope) return undefined;
    const write = resolved.references.findLast(
      ({ writeExpr }) => writeExpr && (writeExpr as AnyNode).end <= node.start,
    );
    const isPlain = write?.isWriteOnly() && !Reflect.get(write, 'partial');
    return isPlain && write?.from.variableScope === from.variableScope
      ? (write.writeExpr as AnyNode)
      : undefined;
  };

  /** The positions among `parameters` of those that `node` is made from; -1 for anything else. */
  parametersIn(node: AnyNode, parameters: AnyNode[]): number[] {
    const found: number[] = [];
    walk(node, (part) => {
      const reference = this.#references.get(part);
      if (part.type === 'Literal' || part.type === 'ThisExpression') found.push(-1);
      if (!reference) return;
      const [declared] = (reference.resolved?.identifiers ?? []) as AnyNode[];
      found.push(parameters.findIndex(({ start }) => start === declared?.start));
    });
    return found;
  }
}
