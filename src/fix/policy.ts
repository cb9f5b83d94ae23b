import { partsOfPage } from '../measure/code/page.ts';
import { Declined } from './declined.ts';
import { outlineOf } from './html.ts';

// A check turns off content security policies and hashes, so no run would show what they block.

const HASH = /'sha\d+-/;

/** Throws `Declined` if a page with this policy would not run a script that is added to it. */
export function refuseByPolicy(policy: string, kind: 'file' | 'inline'): void {
  const directives = policy.split(';').map((directive) => directive.trim());
  const sources = ['script-src-elem', 'script-src', 'default-src']
    .map((name) => directives.find((directive) => directive.startsWith(`${name} `)))
    .find(Boolean);
  if (!sources) return;
  const isAllowed =
    kind === 'file'
      ? /\s('self'|\*)(\s|$)/.test(sources)
      : sources.includes("'unsafe-inline'") && !HASH.test(sources) && !sources.includes("'nonce-");
  if (!isAllowed || sources.includes("'strict-dynamic'")) {
    throw new Declined("The page's content security policy would block the script that it adds.");
  }
}

/** Throws `Declined` if the page would not run a script of the game's once that is edited. */
export function refuseByHash(html: string, isEdited: (source: string) => boolean): void {
  const { policy } = outlineOf(html);
  const sealedTags = partsOfPage(html).seals.map(({ start, end }) =>
    html.slice(html.lastIndexOf('<', start), html.indexOf('>', end) + 1),
  );
  const isSealed = (tag: string): boolean =>
    tag.includes('importmap') || outlineOf(`${tag}</script>`).sources.some(isEdited);
  if (HASH.test(policy) || sealedTags.some(isSealed)) {
    throw new Declined('The page holds a hash of its scripts, which an edit would no longer fit.');
  }
}
