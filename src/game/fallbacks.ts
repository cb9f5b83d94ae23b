import type { Devtools } from './browser.ts';

// A page may bring its own copy of a library, for when the CDN fails. Then nothing is lost.

/** These say nothing of what a script is, and a page's loading screen may well have them too. */
const COMMON_NAMES = /^(|app|bundle|game|index|loader|main|module|script)$/;
const DECORATION = /([-.@](v?\d+|min|slim|module|esm|umd|prod|production|global|core))*(\.m?js)?$/;

/** What a script is known by: `lib/Tiny-Engine-1.2.min.js?v=3` is "tinyengine". */
export function libraryName(url: string): string {
  const file = (url.split(/[?#]/)[0] ?? '').split('/').at(-1) ?? '';
  return file
    .toLowerCase()
    .slice(-100)
    .replace(DECORATION, '')
    .replace(/[^a-z\d]/g, '');
}

/**
 * Those of the `lost` scripts that the page has made up for: a script of the same name has `loaded`,
 * or the global that is named after it has code in it.
 */
export async function madeUpFor(
  devtools: Devtools,
  lost: string[],
  loaded: string[],
): Promise<string[]> {
  const libraries = lost.filter((url) => !COMMON_NAMES.test(libraryName(url)));
  if (libraries.length === 0) return [];
  const evaluate = async (expression: string): Promise<unknown> =>
    (await devtools.send('Runtime.evaluate', { expression, returnByValue: true, silent: true }))
      .result.value;
  const { names } = await devtools.send('Runtime.globalLexicalScopeNames', {});
  const globals = [...names, ...String(await evaluate('Object.keys(window).join()')).split(',')];
  const wanted = new Set(libraries.map(libraryName));
  const found = new Set(loaded.map(libraryName));
  for (const name of globals) {
    if (!/^[\w$]+$/.test(name) || !wanted.has(libraryName(name))) continue;
    const hasCode = `[${name}, ...Object.values(${name})].some((one) => typeof one === 'function')`;
    if ((await evaluate(hasCode)) === true) found.add(libraryName(name));
  }
  return libraries.filter((url) => found.has(libraryName(url)));
}
