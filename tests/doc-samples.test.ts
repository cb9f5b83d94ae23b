// Each ```ts sample is compiled as a whole module. One whose first line is a comment such as
// `// src/loop/models/mine.ts` is compiled as if it stood there, so its relative imports resolve.
// The games that recipes import are those of tests/engines/games.
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from '../scripts/run.js';
import { scratchFolder } from './scratch.ts';
import { tsc } from './tsc.ts';

const SAMPLE = /^ *```(ts|tsx|typescript)\n([\s\S]*?)^ *```/gm;
const PAGES = ['.', 'docs', 'docs/internals']
  .flatMap((dir) => readdirSync(dir).map((name) => join(dir, name)))
  .filter((name) => name.endsWith('.md'));

it('has no sample in the manual that fails to compile', () => {
  const samples = PAGES.flatMap((page) => samplesIn(page, readFileSync(page, 'utf8')));
  expect(samples).not.toEqual([]);
  expect(compile(samples)).toBe('');
});

it('names the page and the line of a faulty sample', () => {
  const page = "Text.\n\n```ts\nimport { createLoop } from 'looplab';\ncreateLoop(7);\n```\n";
  expect(compile(samplesIn('docs/page.md', page))).toMatch(/^page\.md-3\.ts\(5,/);
});

function samplesIn(page: string, markdown: string) {
  return [...markdown.matchAll(SAMPLE)].map(({ index, 1: language, 2: code = '' }) => {
    const line = markdown.slice(0, index).split('\n').length;
    const folder = dirname(code.match(/^\/\/ (src\/\S+\.ts)/)?.[1] ?? '.');
    const name = `${basename(page)}-${line}.${language === 'tsx' ? 'tsx' : 'ts'}`;
    // The blank lines make the compiler's line numbers those of the page.
    return { path: join(folder, name), code: '\n'.repeat(line) + code };
  });
}

function compile(samples: ReturnType<typeof samplesIn>) {
  const folder = scratchFolder();
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  for (const { path, code } of samples) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), code);
  }
  const config = {
    extends: join(ROOT, 'tsconfig.base.json'),
    compilerOptions: {
      types: ['node', 'vite/client'],
      moduleDetection: 'force',
      rootDirs: ['.', ROOT, join(ROOT, 'tests/engines/games')],
      paths: {
        looplab: [join(ROOT, 'src/loop/index.ts')],
        'looplab/*': [join(ROOT, 'src/adapters/*/index.ts')],
      },
      jsx: 'react-jsx',
    },
    files: [join(ROOT, 'src/common/page-script.d.ts'), ...samples.map(({ path }) => path)],
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));
  return tsc(['--pretty', 'false'], folder);
}

it('never lets npx download a package of our name', () => {
  const isUnsafe = (page) => /npx (-y )?looplab/.test(readFileSync(page, 'utf8'));
  expect(PAGES.filter(isUnsafe)).toEqual([]);
});
