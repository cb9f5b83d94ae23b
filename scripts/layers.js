// Holds every import in `src` to one list of what each folder may use. Tests may import anything.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseSync } from 'vite';
import { ROOT } from './run.js';

const HOSTED = ['common', 'game', 'measure', 'report'];
const ALL_WORK = [
  ...HOSTED,
  'loop',
  'scenes',
  'captures',
  'lab',
  'check',
  'profile',
  'fix',
  'replay',
  'adapters',
];

/**
 * `npm` stands for any package but Electron and Three.js.
 * @type {Record<string, string[]>}
 */
const MAY_IMPORT = {
  loop: [],
  adapters: ['common', 'loop', 'electron', 'three', 'npm', 'node'],
  common: ['loop', 'npm', 'node'],
  report: ['common'],
  scenes: ['common', 'loop', 'npm'],
  captures: ['common', 'npm'],
  lab: ['common', 'loop', 'scenes', 'captures', 'report', 'npm'],
  game: ['common', 'lab', 'npm', 'node'],
  measure: ['common', 'loop', 'game', 'npm', 'node'],
  check: [...HOSTED, 'npm', 'node'],
  profile: [...HOSTED, 'loop', 'adapters', 'lab', 'npm', 'node'],
  fix: [...HOSTED, 'check', 'loop', 'adapters', 'npm', 'node'],
  replay: [...HOSTED, 'loop', 'lab', 'check', 'profile', 'npm'],
  bridge: [...ALL_WORK, 'npm'],
  cli: [...ALL_WORK, 'npm', 'node'],
  main: [...ALL_WORK, 'bridge', 'electron', 'npm', 'node'],
  preload: ['bridge', 'electron'],
  renderer: [...ALL_WORK, 'bridge', 'three', 'npm'],
};

/**
 * @param {string} file From `src`, with forward slashes.
 * @returns {string[]} A sentence for each import that its folder may not make.
 */
export function faultsIn(file, text = readFileSync(join(ROOT, 'src', file), 'utf8')) {
  const [folder = ''] = file.split('/');
  const { staticImports, staticExports, dynamicImports } = parseSync(file, text).module;
  const specifiers = [
    ...staticImports.map(({ moduleRequest }) => moduleRequest.value),
    ...staticExports.flatMap(({ entries }) =>
      entries.flatMap((one) => one.moduleRequest?.value ?? []),
    ),
    ...dynamicImports.map(({ moduleRequest: { start, end } }) => text.slice(start + 1, end - 1)),
  ];
  const allowed = [folder, '..', ...(MAY_IMPORT[folder] ?? [])];
  return specifiers
    .filter((specifier) => !allowed.includes(layerOf(specifier, file)))
    .map((specifier) => `src/${file}: ${folder} may not import ${specifier}`);
}

/** @type {(specifier: string, file: string) => string} */
function layerOf(specifier, file) {
  if (specifier.startsWith('.')) return posix.join(file, '..', specifier).split('/')[0] ?? '';
  return /^(node(?=:)|(electron|three)(?=\/|$))/.exec(specifier)?.[0] ?? 'npm';
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const faults = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file) && !file.includes('/fixtures/'))
    .flatMap((file) => faultsIn(file));
  for (const fault of faults) console.error(fault);
  process.exitCode = faults.length > 0 ? 1 : 0;
}
