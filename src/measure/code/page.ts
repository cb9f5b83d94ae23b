import { parse, type DefaultTreeAdapterTypes as Tree } from 'parse5';
import type { Range } from './edits.ts';

const SCRIPT_TYPES = /^(module|(text|application)\/(x-)?(java|ecma)script|)$/i;
/** With its name cut out, the browser ignores the key. */
const HASHES_KEY = /(?<=")integrity(?="\s*:\s*\{)/g;

/** The parts of an HTML file that rewriting has to know of. */
export interface PageParts {
  scripts: Range[];
  /** `integrity` attributes, and that key of an import map, under which a rewritten script would not load. */
  seals: Range[];
}

export function partsOfPage(html: string): PageParts {
  const parts: PageParts = { scripts: [], seals: [] };
  const add = (list: Range[], place?: { startOffset: number; endOffset: number } | null): void => {
    if (place) list.push({ start: place.startOffset, end: place.endOffset });
  };
  const visit = (node: Tree.Node): void => {
    if ('attrs' in node) {
      const type = node.attrs.find(({ name }) => name === 'type')?.value ?? '';
      if (node.tagName === 'script' && SCRIPT_TYPES.test(type.trim())) {
        add(parts.scripts, node.childNodes[0]?.sourceCodeLocation);
      }
      if (node.tagName === 'script' && type.trim().toLowerCase() === 'importmap') {
        const { startOffset = 0, endOffset = 0 } = node.childNodes[0]?.sourceCodeLocation ?? {};
        for (const { 0: key, index } of html.slice(startOffset, endOffset).matchAll(HASHES_KEY)) {
          parts.seals.push({ start: startOffset + index, end: startOffset + index + key.length });
        }
      }
      add(parts.seals, node.sourceCodeLocation?.attrs?.integrity);
    }
    if ('childNodes' in node) node.childNodes.forEach(visit);
  };
  visit(parse(html, { sourceCodeLocationInfo: true }));
  return parts;
}
