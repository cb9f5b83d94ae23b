// Games depend on every line of public-api*.txt. After adding to the library on purpose, refresh
// the record with `npx vitest run tests/public-api --update`, and check that nothing was taken away.
import { join } from 'node:path';
import { isIdentifier, isSourceFile, type Node } from 'typescript/ast';
import { API, type Checker, SymbolFlags, type Symbol as TsSymbol } from 'typescript/sync';
import { expect, it, onTestFinished } from 'vitest';
import { scratchFolder } from './scratch.ts';
import { tsc } from './tsc.ts';

it('keeps the public API as it is recorded', async () => {
  const folder = scratchFolder();
  const emit = ['--emitDeclarationOnly', '--removeComments', '--outDir', folder];
  expect(tsc(['-p', 'tsconfig.loop.json', ...emit])).toBe('');
  expect(tsc(['-p', 'tsconfig.electron.json', ...emit])).toBe('');
  const loop = describeModule(join(folder, 'loop/index.d.ts'));
  await expect(loop).toMatchFileSnapshot('public-api.txt');

  const recorded = new Set(loop.trimEnd().split('\n\n'));
  const adapters = ['electron', 'phaser', 'react-three-fiber', 'three'].map((name) => {
    const parts = describeModule(join(folder, `adapters/${name}/index.d.ts`))
      .trimEnd()
      .split('\n\n');
    return `// looplab/${name}\n${parts.filter((part) => !recorded.has(part)).join('\n\n')}\n`;
  });
  await expect(adapters.join('\n')).toMatchFileSnapshot('public-api-adapters.txt');
});

/** The exported names, then their declarations and those of every type that they mention. */
function describeModule(entry: string) {
  const api = new API({});
  onTestFinished(() => api.close());
  const program = api.createProgram([entry], { noLib: true, types: [] });
  const { checker } = program.getProject();
  const file = program.getSourceFile(entry);
  const module = file && checker.getSymbolAtLocation(file);
  if (!module) throw new Error(`${entry} is not a module.`);

  const exported = checker.getExportsOfModule(module);
  const names = exported.map(({ name }) => `export { ${name} };`).sort();
  return `${names.join('\n')}\n\n${declarationsFrom(exported, checker).sort().join('\n\n')}\n`;
}

function declarationsFrom(symbols: readonly TsSymbol[], checker: Checker) {
  const texts = new Set<string>();
  const follow = (symbol: TsSymbol) => {
    const target = symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    for (const handle of target.declarations) {
      const node = handle.resolve();
      if (node && !isSourceFile(node)) record(statementAround(node));
    }
  };
  const record = (statement: Node) => {
    const text = statement.getText().replace(/^(export )?(declare )?/, '');
    if (texts.has(text)) return;
    texts.add(text);
    // A table that is not exported is there for a `keyof typeof`: only its keys are public.
    const table = /^const (\w+)/.exec(text)?.[1];
    if (!table || symbols.some(({ name }) => name === table)) visit(statement);
  };
  const visit = (node: Node): undefined => {
    const symbol = isIdentifier(node) && checker.getSymbolAtLocation(node);
    if (symbol) follow(symbol);
    node.forEachChild(visit);
  };
  symbols.forEach(follow);
  return [...texts];
}

function statementAround(node: Node): Node {
  return isSourceFile(node.parent) ? node : statementAround(node.parent);
}
