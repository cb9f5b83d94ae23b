import { readdir, readFile } from 'node:fs/promises';
import { basename, dirname, join, posix } from 'node:path';
import { Declined } from '../declined.ts';
import type { Draft, Editable } from '../draft.ts';
import { outlineOf } from '../html.ts';
import { refuseByPolicy } from '../policy.ts';
import { fitted, indentAt } from '../text-file.ts';
import type { ServedFile, SourceFile, Workspace } from '../workspace.ts';
import type { FaultyGame } from './way.ts';

const VITE_CONFIG = /^vite\.config\.[cm]?[jt]s$/;

/** A classic script that has to run before all of the game's own. */
export interface PageScript {
  /** That of its file. With none, it goes into the page itself. */
  name?: string;
  code: string;
}

/** Adds the script to each of the user's pages, and to those that are served. */
export async function addPageScript(
  draft: Draft,
  { workspace, pages }: FaultyGame,
  script: PageScript,
): Promise<void> {
  for (const page of pages) await addToPage(draft, workspace, await workspace.served(page), script);
}

/** Adds it only to the pages that are served, where it stands for what a build would bundle. */
export async function addServedScript(
  draft: Draft,
  { workspace, pages }: FaultyGame,
  script: PageScript,
): Promise<void> {
  for (const page of pages) addToServed(draft, await workspace.served(page), script);
}

async function addToPage(
  draft: Draft,
  workspace: Workspace,
  served: ServedFile,
  { name, code }: PageScript,
): Promise<void> {
  const page = await workspace.sourcePage(served);
  const hasIt = ({ text }: Editable): boolean =>
    text.includes(code.slice(0, code.indexOf('\n'))) ||
    outlineOf(text).sources.some((source) => name && source.endsWith(name));
  if (name && hasIt(served)) throw new Declined(`The page loads ${name} already.`);
  if (name && page && hasIt(page)) {
    throw new Declined(`${basename(page.path)} has ${name} already. Build the game again.`);
  }
  if (!page) {
    if (workspace.folder) throw new Declined(`The game's page is not in ${workspace.folder}.`);
    return addToServed(draft, served, { name, code });
  }
  const isServedAsIs = page.text === served.text;
  draft.needsBuild ||= !isServedAsIs;
  if (workspace.isBuilt(page)) {
    draft.notes.push(
      `No source of ${basename(page.path)} was found, so the patch is to the built page. A new build will undo it.`,
    );
  }
  const home = isServedAsIs ? dirname(page.path) : await publicFolderOfVite(page);
  const file = home ? name : undefined;
  refuseByPolicy(outlineOf(page.text).policy, file ? 'file' : 'inline');
  if (home && file) draft.addFile(join(home, file), code);
  // Vite puts the game's base before an address that starts at the root.
  insertScript(draft, page, code, file && (isServedAsIs ? file : `/${file}`));
  addToServed(draft, served, { name: file, code });
}

function addToServed(draft: Draft, served: ServedFile, { name, code }: PageScript): void {
  if (name) draft.serveScript(posix.join(served.address.replace(/[^/]*$/, ''), name), code);
  insertScript(draft, served, code, name);
}

function insertScript(draft: Draft, page: Editable, code: string, source?: string): void {
  const { text } = page;
  const at = outlineOf(text).firstScriptAt;
  const element = source ? `<script src="${source}"></script>` : `<script>\n${code}</script>`;
  const startsLine = /(^|\n)$/.test(text.slice(0, at - indentAt(text, at).length));
  const added = fitted(element + (startsLine ? '\n' : ''), text, at);
  // One page may be served at two addresses.
  if (!draft.edit(page).toString().includes(added)) draft.edit(page).appendLeft(at, added);
}

/** Where Vite takes files from that it copies as they are. Other bundlers have no such rule. */
async function publicFolderOfVite({ path }: SourceFile): Promise<string | undefined> {
  const root = dirname(path);
  const config = (await readdir(root)).find((name) => VITE_CONFIG.test(name));
  const text = await readFile(join(root, config ?? 'package.json'), 'utf8').catch(() => '');
  const isUsual = config ? !/\b(publicDir|root)\b/.test(text) : text.includes('"vite"');
  return isUsual ? join(root, 'public') : undefined;
}
