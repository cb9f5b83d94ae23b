import { dirname } from 'node:path';
import type { AnyNode } from 'acorn';
import type MagicString from 'magic-string';
import { pathTo } from '../../game/project/paths.ts';
import type { Original } from '../../measure/code/locate.ts';
import { fitted } from '../text-file.ts';

const TYPESCRIPT = /\.[cm]?tsx?$/;

export function isTypeScript(path: string): boolean {
  return TYPESCRIPT.test(path);
}

export function isModule(script: Original): boolean {
  return statementsOf(script).some(({ type }) => /^(Import|Export)/.test(type));
}

/** Puts statements at the top of a script, below its directives and imports. */
export function addAtTop(file: MagicString, script: Original, code: string): void {
  const first = statementsOf(script).find(
    (one) => one.type !== 'ImportDeclaration' && !('directive' in one && one.directive),
  );
  const above = statementsOf(script).findLast(({ end }) => end <= (first?.start ?? Infinity));
  const indentedAs = (first?.start ?? 0) + script.shift;
  const fit = (text: string): string => fitted(text, file.original, indentedAs);
  if (above) file.appendLeft(above.end + script.shift, fit(`\n${code}`));
  // A comment above the first statement may be the file's licence, or a pragma.
  else file.appendLeft(indentedAs, fit(`${code}\n`));
}

/** Imports `name` from a package, in the quotes that the script uses. */
export function addImport(file: MagicString, script: Original, name: string, from: string): void {
  const [model] = importsOf(script);
  const quote = model?.source.raw?.[0] ?? "'";
  const end = model && script.text[model.end - 1] !== ';' ? '' : ';';
  addAtTop(file, script, `import { ${name} } from ${quote}${from}${quote}${end}`);
}

/** How the script at `importer` names the file at `path`: with an ending like those that it has. */
export function specifierFor(script: Original, importer: string, path: string): string {
  const relative = pathTo(dirname(importer), path).replace(/^(?!\.\.\/)/, './');
  if (!isTypeScript(path)) return relative;
  const endings = importsOf(script).map(({ source }) => /^\..*(\.[jt]s)$/.exec(`${source.value}`));
  return relative.replace(TYPESCRIPT, endings.find(Boolean)?.[1] ?? '');
}

function statementsOf({ program }: Original): AnyNode[] {
  return program.type === 'Program' ? program.body : [];
}

function importsOf(script: Original): (AnyNode & { type: 'ImportDeclaration' })[] {
  return statementsOf(script).filter((one) => one.type === 'ImportDeclaration');
}
