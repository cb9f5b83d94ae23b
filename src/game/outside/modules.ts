import { init, parse } from 'es-module-lexer';
import MagicString from 'magic-string';
import { MODULE_HOST } from './addresses.ts';

const NAMES_A_PACKAGE = /^[@\w](?![\w+.-]*:)/;

/**
 * A package's file as a CDN of modules sends it: the packages that it imports come from that CDN,
 * and a script that is no module exports what it would give to `require`.
 */
export async function asModule(source: string): Promise<string> {
  await init;
  const [imports, , , hasModuleSyntax] = parse(source);
  if (!hasModuleSyntax) {
    const call = '.call(globalThis, module, module.exports); export default module.exports;';
    return `const module = { exports: {} }; (function (module, exports) {${source}\n})${call}`;
  }
  const edited = new MagicString(source);
  for (const { n: name, s: start, d: dynamicAt } of imports) {
    if (!name || !NAMES_A_PACKAGE.test(name)) continue;
    // A dynamic import's range has its quotes.
    edited.appendLeft(dynamicAt < 0 ? start : start + 1, `https://${MODULE_HOST}/`);
  }
  return edited.toString();
}
