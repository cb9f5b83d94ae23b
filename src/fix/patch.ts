import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { isWithin } from '../common/within.ts';
import { pathTo } from '../game/project/paths.ts';
import type { Draft } from './draft.ts';
import { textOf } from './text-file.ts';

/** What `git diff` shows. */
const CONTEXT_LINES = 3;

/** What becomes of one file. Where it does not exist, it has no bytes. */
export interface FileChange {
  /** With its links followed. */
  path: string;
  before: Buffer | undefined;
  after: Buffer | undefined;
}

export function reversed(changes: FileChange[]): FileChange[] {
  return changes.map(({ path, before, after }) => ({ path, before: after, after: before }));
}

/** A unified diff, and the user's files that it names. */
export interface Diff {
  /** Where its paths start. */
  folder: string;
  files: string[];
  bytes: Buffer;
  /** For showing, and for JSON. */
  text: string;
}

/**
 * Paths start from `here` if that holds all the files, and else from the project's folder. A game
 * that has no such folder gets the diff of what is served.
 */
export function diffFor(draft: Draft, project: string | undefined, here: string | undefined): Diff {
  const changes = project ? draft.changes : draft.servedChanges;
  const isHere = project && here && changes.every(({ path }) => isWithin(here, path));
  const folder = isHere ? here : (project ?? '/');
  const diffs = changes.map((change) => diffOf(change, pathTo(folder, change.path)));
  return {
    folder,
    files: project ? changes.map(({ path }) => pathTo(folder, path)) : [],
    bytes: Buffer.concat(diffs),
    text: diffs.map((diff) => textOf(diff).text).join(''),
  };
}

/**
 * It has no `diff --git` line: with one, `git apply` would take its paths from the top of the
 * repository, and pass over a game in a subfolder.
 */
function diffOf({ before, after }: FileChange, name: string): Buffer {
  // As Latin-1 every byte is one character, whatever the file's encoding.
  const diff = createTwoFilesPatch(
    before ? `a/${name}` : '/dev/null',
    after ? `b/${name}` : '/dev/null',
    before?.toString('latin1') ?? '',
    after?.toString('latin1') ?? '',
    undefined,
    undefined,
    { context: CONTEXT_LINES, headerOptions: FILE_HEADERS_ONLY },
  );
  return Buffer.from(diff, 'latin1');
}
