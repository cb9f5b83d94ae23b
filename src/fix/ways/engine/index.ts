import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { AnyNode } from 'acorn';
import type MagicString from 'magic-string';
import type { Original } from '../../../measure/code/locate.ts';
import { bare, nameOf, walk } from '../../../measure/code/syntax.ts';
import { Declined } from '../../declined.ts';
import { Draft } from '../../draft.ts';
import { fitted } from '../../text-file.ts';
import type { SourceFile } from '../../workspace.ts';
import { addImport, isModule, isTypeScript } from '../imports.ts';
import {
  CodeFile,
  isServedAsIs,
  type OwnFile,
  ownFilesOf,
  parsedAsServed,
  refuseSealed,
  sourceOf,
} from '../own-code.ts';
import { addPageScript, addServedScript } from '../page-script.ts';
import type { FaultyGame, Way } from '../way.ts';
import code from './script.ts?page-script';

const COPY = 'drive-phaser';
const COPY_AS_MODULE = `${code}export const { drivePhaser } = globalThis;\n`;
const TYPES_OF_COPY = 'export function drivePhaser(game: object): void;\n';

/** A `new` expression, with the nodes around it, outermost first. */
interface Creation {
  script: Original;
  node: AnyNode & { type: 'NewExpression' };
  path: AnyNode[];
}

/** Hands a Phaser game to `drivePhaser` as soon as it is made. */
export const engine: Way = {
  change: 'Hand the Phaser game to drivePhaser, which updates it 60 times a second.',
  price: 'The game is then drawn between its last two updates, and so up to one update late.',
  forLine: 'Leave it as it is. With drivePhaser it runs 60 times a second.',

  async draft(game): Promise<Draft> {
    const files = (await ownFilesOf(game)).filter(({ text }) => /\bphaser\b/i.test(text));
    if (files.some(({ text }) => text.includes('drivePhaser'))) {
      throw new Declined('The game uses drivePhaser already.');
    }
    const [own, ...others] = files.filter(({ name, text }) => gameIn(new CodeFile(name, text)));
    if (!own) throw new Declined('It is for Phaser 3 and later, and no such game is made here.');
    if (others.length > 0) throw new Declined('More than one file makes a Phaser game.');

    const draft = new Draft();
    if (game.workspace.folder) {
      const source = await sourceOf(own, game.workspace);
      const creation = gameIn(new CodeFile(own.name, source.text));
      if (creation) drive(draft.edit(source), creation);
      if (creation && !isServedAsIs(own)) importAdapter(draft, source, creation.script);
    }
    await (isServedAsIs(own) ? driveAsItIs : driveInBuild)(draft, game, own);
    await refuseSealed(draft, game);
    return draft;
  },
};

async function driveAsItIs(draft: Draft, game: FaultyGame, { served }: OwnFile): Promise<void> {
  const creation = gameIn(parsedAsServed(served));
  if (creation) drive(draft.edit(served), creation);
  await addPageScript(draft, game, { name: `${COPY}.js`, code });
}

/** A minifier may have renamed the class, and put the call into any expression. */
async function driveInBuild(draft: Draft, game: FaultyGame, own: OwnFile): Promise<void> {
  const { name, text, served } = own;
  const written = new CodeFile(name, text);
  const { node, script } = gameIn(written) ?? {};
  const { line } = written.lines.positionOf((node?.start ?? 0) + (script?.shift ?? 0));
  const built = creationsIn(parsedAsServed(served)).find(({ node, script }) => {
    const { source } = served.script.sourceAt(node.start + script.shift);
    return source.file === name && source.line === line;
  });
  if (!built) throw new Declined(`${name}:${line} could not be found in the build.`);
  const { shift } = built.script;
  draft.needsBuild = true;
  draft
    .edit(served)
    .appendRight(built.node.start + shift, 'drivenPhaser(')
    .appendLeft(built.node.end + shift, ')');
  const helper = 'var drivenPhaser = (game) => (drivePhaser(game), game);\n';
  await addServedScript(draft, game, { name: `${COPY}.js`, code: code + helper });
}

/** Phaser 2 takes its settings one by one, and has no adapter. */
function gameIn(file: CodeFile): Creation | undefined {
  const importsGame = /import\s[^;]*\bGame\b[^;]*from\s*['"]phaser['"]/.test(file.text);
  return creationsIn(file).find(({ node: { callee, arguments: values } }) => {
    const isPhasers =
      callee.type === 'MemberExpression' ? nameOf(callee.object) === 'Phaser' : importsGame;
    return nameOf(callee) === 'Game' && isPhasers && values.length === 1;
  });
}

function creationsIn({ scripts }: CodeFile): Creation[] {
  const found: Creation[] = [];
  for (const script of scripts) {
    walk(script.program, (node, path) => {
      if (node.type === 'NewExpression') found.push({ script, node, path: [...path] });
    });
  }
  return found;
}

function drive(file: MagicString, { script: { text, shift }, node, path }: Creation): void {
  const [holder, ...outer] = path.filter((one) => bare(one) === one).reverse();
  if (holder?.type === 'ExpressionStatement') {
    file.appendRight(node.start + shift, 'drivePhaser(').appendLeft(node.end + shift, ')');
    return;
  }
  const block = path.findLastIndex(({ type }) => /^(Program|BlockStatement)$/.test(type));
  const statement = path[block + 1] ?? node;
  const [start, end] = [statement.start + shift, statement.end + shift];
  const append = (code: string): void => {
    const lead = text[statement.end - 1] === ';' ? '' : ';';
    const isPlain = /^[ \t]*(\r?\n|$)/.test(file.original.slice(end, end + 80));
    file.appendLeft(end, fitted(`${isPlain ? '' : lead}\n${code};`, file.original, start));
  };
  const isStatement = (one: AnyNode | undefined): boolean =>
    one === statement ||
    (statement.type === 'ExportNamedDeclaration' && one === statement.declaration);
  const target =
    (holder?.type === 'VariableDeclarator' && holder.id) ||
    (holder?.type === 'AssignmentExpression' && holder.left);
  if (target && isStatement(outer[0]) && /^(Identifier|MemberExpression)$/.test(target.type)) {
    const name = target.type === 'Identifier' ? target.name : text.slice(target.start, target.end);
    append(`drivePhaser(${name})`);
  } else if (holder === statement && /^(Return|ExportDefault)/.test(holder.type)) {
    const keyword = holder.type === 'ReturnStatement' ? 'return' : 'export default';
    const name = /\bgame\b/.test(text) ? 'drivenGame' : 'game';
    file.update(start, start + keyword.length, `const ${name} =`);
    append(`drivePhaser(${name});\n${keyword} ${name}`);
  } else {
    throw new Declined('The Phaser game is made inside a longer expression.');
  }
}

/** From the package where the project has it, and else from a copy, so that the patch is whole. */
function importAdapter(draft: Draft, source: SourceFile, script: Original): void {
  if (!isModule(script)) throw new Declined('The file that makes the Phaser game is no module.');
  const folder = dirname(source.path);
  const isInstalled = hasPackage(folder);
  addImport(
    draft.edit(source),
    script,
    'drivePhaser',
    isInstalled ? 'looplab/phaser' : `./${COPY}.js`,
  );
  if (isInstalled) return;
  draft.addFile(join(folder, `${COPY}.js`), COPY_AS_MODULE);
  if (isTypeScript(source.path)) draft.addFile(join(folder, `${COPY}.d.ts`), TYPES_OF_COPY);
  draft.notes.push(
    'The project does not have LoopLab installed, so the adapter is copied into it.',
  );
}

function hasPackage(folder: string): boolean {
  const above = dirname(folder);
  return (
    existsSync(join(folder, 'node_modules/looplab')) || (above !== folder && hasPackage(above))
  );
}
