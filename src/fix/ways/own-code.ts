import { basename } from 'node:path';
import { Lines } from '../../measure/code/lines.ts';
import { type Original, scriptsOf } from '../../measure/code/locate.ts';
import { Declined } from '../declined.ts';
import type { Draft } from '../draft.ts';
import { refuseByHash } from '../policy.ts';
import type { ServedFile, SourceFile, Workspace } from '../workspace.ts';
import type { FaultyGame } from './way.ts';

/** The text of a file, parsed when that is first needed. */
export class CodeFile {
  /** As a check names it. */
  readonly name: string;
  readonly text: string;
  readonly lines: Lines;
  #scripts: Original[] | undefined;

  constructor(name: string, text: string) {
    this.name = name;
    this.text = text;
    this.lines = new Lines(text);
  }

  /** A page may have several, and a file that cannot be parsed has none. */
  get scripts(): Original[] {
    this.#scripts ??= scriptsOf(this.text, this.name);
    return this.#scripts;
  }
}

/** A file that the game's author wrote, and what it reaches the browser in. */
export interface OwnFile {
  name: string;
  text: string;
  served: ServedFile;
}

/** All the game's own code, by the source maps of what it loaded where there are any. */
export async function ownFilesOf({ workspace, scripts }: FaultyGame): Promise<OwnFile[]> {
  const loaded = await Promise.allSettled(scripts.map((address) => workspace.served(address)));
  const files = new Set(loaded.flatMap((one) => (one.status === 'fulfilled' ? one.value : [])));
  return [...files].flatMap((served) =>
    served.script.originals().map(({ file, text }) => ({ name: file, text, served })),
  );
}

export function isServedAsIs({ text, served }: OwnFile): boolean {
  return text === served.text;
}

/** The user's copy of the file, which must be the one that the game was built from. */
export async function sourceOf(own: OwnFile, workspace: Workspace): Promise<SourceFile> {
  const { name, text, served } = own;
  const source = await (isServedAsIs(own)
    ? workspace.unbuilt(served)
    : workspace.original(name, text));
  if (source) return source;
  throw new Declined(
    isServedAsIs(own)
      ? `${name} was built, and no source map leads to what it was built from.`
      : `${name} is not in the project, or has changed since the build.`,
  );
}

/** Throws `Declined` if the game that was checked is no longer the one that its sources make. */
export async function refuseStaleBuild(game: FaultyGame): Promise<void> {
  for (const own of await ownFilesOf(game)) {
    if (!isServedAsIs(own) && (await game.workspace.isStale(own.name, own.text, own.served))) {
      throw new Declined(`${own.name} has changed since the build. Build the game again first.`);
    }
  }
}

/** Throws `Declined` if a page would refuse a script that the draft edits. A build makes new hashes. */
export async function refuseSealed(draft: Draft, { workspace, pages }: FaultyGame): Promise<void> {
  const names = draft.changes.map(({ path }) => basename(path));
  for (const page of draft.needsBuild ? [] : pages) {
    const { text } = await workspace.served(page);
    refuseByHash(text, (source) => names.includes(basename(source.replace(/[?#].*/, ''))));
  }
}

/** A served script is JavaScript, whatever its address ends in. */
export function parsedAsServed({ text, script }: ServedFile): CodeFile {
  return new CodeFile(/\.html?$/.test(script.file) ? script.file : `${script.file}.js`, text);
}
