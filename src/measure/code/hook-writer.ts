import type { AnyNode, Function as FunctionNode, MemberExpression } from 'acorn';
import { HOOKS } from '../instruments/state/marks.ts';
import type { ChanceTest } from './chance.ts';
import type { Editor } from './edits.ts';
import type { LibraryCall } from './library-call.ts';
import type { Scopes } from './scopes.ts';
import type { Step } from './step.ts';
import { isSame, nameOf } from './syntax.ts';

export function directivesOf({ body }: FunctionNode): { directive?: string; end: number }[] {
  return body.type === 'BlockStatement' ? body.body.filter((one) => 'directive' in one) : [];
}

/**
 * Writes the calls of `Hooks` into a script. Every getter, setter and call of the original still
 * runs once, in its order. `body.x += v` becomes, with `__ll` left out:
 *
 *     hold(body).x = write(7, read(7, owner, "x", owner.x) + (v))
 */
export class HookWriter {
  readonly #source: string;
  readonly #editor: Editor;
  readonly #scopes: Scopes;
  /** Reads that are hooked already. Two steps may go through one local. */
  readonly #reads = new Set<AnyNode>();
  readonly #homes = new Set<AnyNode>();

  constructor(source: string, editor: Editor, scopes: Scopes) {
    this.#source = source;
    this.#editor = editor;
    this.#scopes = scopes;
  }

  hookFunction(node: FunctionNode, id: string): void {
    const { body } = node;
    const call = `${HOOKS}.ran(${id})`;
    const at = directivesOf(node).at(-1)?.end ?? body.start + 1;
    if (body.type === 'BlockStatement') this.#editor.replace(at, at, `;${call};`);
    else this.#editor.wrap(body, `(${call},`, ')');
  }

  hookChance({ node, roll, bound }: ChanceTest, id: string): void {
    const parts = { outcome: node, roll, bound };
    for (const [hook, part] of Object.entries(parts)) {
      if (part) this.#editor.wrap(part, `${HOOKS}.chances.${hook}(${id},`, ')');
    }
  }

  /** `world.step(dt)` becomes `on(7, world).step(...with(7, "step", [dt]))`. */
  hookCall({ node, owner, method }: LibraryCall, id: string): void {
    const [first, last] = [node.arguments[0], node.arguments.at(-1)];
    const start = `...${HOOKS}.calls.with(${id},"${this.#textOf(method)}",[`;
    this.#editor.wrap(owner, `${HOOKS}.calls.on(${id},`, ')');
    if (first && last) this.#editor.wrap({ start: first.start, end: last.end }, start, '])');
    else this.#editor.replace(node.end - 1, node.end - 1, `${start}])`);
  }

  canHook({ read, isCopy }: Step): boolean {
    if (this.#reads.has(read)) return false;
    if (isCopy) return true;
    if (read.type === 'Identifier') return this.#scopes.lasting(read) !== undefined;
    return read.type === 'MemberExpression' && read.object.type !== 'Super';
  }

  hookStep({ node, target, read, from, easing, rounding, isCopy }: Step, id: string): void {
    const editor = this.#editor;
    const around = (part: AnyNode, hook: string): void =>
      editor.wrap(part, `${HOOKS}.${hook}(${id},`, ')');
    this.#reads.add(read);
    if (node.type === 'UpdateExpression') {
      around(node, node.prefix ? 'after' : 'before');
      if (node.prefix) editor.replace(node.start, read.start, '');
      const count = `${HOOKS}.count(${id},${this.#reading(read, id)},${node.operator[0]}1)`;
      this.#assign(read, node.end, count);
    } else if (node.type === 'AssignmentExpression' && node.operator !== '=') {
      const sum = `${HOOKS}.write(${id},${this.#reading(read, id)}${node.operator.slice(0, -1)}(`;
      this.#assign(read, node.right.start, '');
      editor.wrap(node.right, sum, '))');
    } else {
      const value = node.type === 'AssignmentExpression' ? node.right : node;
      if (target.type !== 'MemberExpression' || isSame(target, read)) around(value, 'write');
      else editor.wrap(value, `${HOOKS}.writeTo(${id},${this.#textOf(target.object)},`, ')');
      if (from) around(from, 'from');
      if (isCopy) around(read, 'readNext');
      else this.#hookRead(read, id);
    }
    if (easing) around(easing.goal, 'goal');
    if (rounding) around(rounding.callee, 'rounder');
  }

  /** Turns `target`, and the operator that runs up to `end`, into `target = value`. */
  #assign(target: AnyNode, end: number, value: string): void {
    if (target.type === 'MemberExpression')
      this.#hold(target, '', `${this.#access(target)}=${value}`, end);
    else if (end === target.end) this.#editor.wrap(target, '', `=${value}`);
    else this.#editor.replace(target.end, end, `=${value}`);
  }

  /** A second read of a target that has just been held. */
  #reading(target: AnyNode, id: string): string {
    const parts =
      target.type === 'MemberExpression'
        ? `${HOOKS}.owner,${this.#keyAndValue(target)}`
        : `${this.#variable(target)},${this.#textOf(target)}`;
    return `${HOOKS}.read(${id},${parts})`;
  }

  #hookRead(read: AnyNode, id: string): void {
    const start = `${HOOKS}.read(${id},`;
    if (read.type === 'MemberExpression')
      this.#hold(read, start, `,${this.#keyAndValue(read)})`, read.end);
    else this.#editor.wrap(read, `${start}${this.#variable(read)},`, ')');
  }

  /** Works out the object and the key of `member` once, and replaces the rest of it up to `end`. */
  #hold(
    { object, property, computed }: MemberExpression,
    before: string,
    after: string,
    end: number,
  ): void {
    this.#editor.wrap(object, `${before}${HOOKS}.hold(`, '');
    if (computed) this.#editor.replace(object.end, property.start, ',(');
    this.#editor.replace(
      (computed ? property : object).end,
      end,
      `${computed ? '))' : ')'}${after}`,
    );
  }

  #access({ computed, property }: MemberExpression): string {
    return computed ? `[${HOOKS}.key]` : `.${this.#textOf(property)}`;
  }

  #keyAndValue(member: MemberExpression): string {
    const key = member.computed ? `${HOOKS}.key` : `"${this.#textOf(member.property)}"`;
    return `${key},${HOOKS}.owner${this.#access(member)}`;
  }

  /** The owner and the key that stand for a variable. Each call of its function gets an owner. */
  #variable(node: AnyNode): string {
    const lasting = node.type === 'Identifier' ? this.#scopes.lasting(node) : undefined;
    const key = lasting?.key ?? nameOf(node);
    const body = lasting?.home?.body;
    if (body?.type !== 'BlockStatement' || node.start < body.start) return `${HOOKS},"${key}"`;
    const owner = `${HOOKS}${body.start}`;
    if (!this.#homes.has(body)) this.#editor.replace(body.end - 1, body.end - 1, `;var ${owner}`);
    this.#homes.add(body);
    return `${owner}??={},"${key}"`;
  }

  #textOf({ start, end }: AnyNode): string {
    return this.#source.slice(start, end);
  }
}
