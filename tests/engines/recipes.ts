import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/run.js';

/** The first code sample under a heading of the manual, as it is printed there. */
export function recipe(heading: string, page = 'engines.md'): string {
  const markdown = readFileSync(join(ROOT, 'docs', page), 'utf8');
  const section = markdown.split(/^#+ /m).find((text) => text.startsWith(`${heading}\n`));
  const code = section?.match(/^```\w+\n([\s\S]*?)^```/m)?.[1];
  if (!code) throw new Error(`docs/${page} has no sample under "${heading}".`);
  return code;
}
