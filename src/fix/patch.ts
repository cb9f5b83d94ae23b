import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { pathTo } from '../game/project/paths.ts';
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

/**
 * A unified diff with paths from `folder`. It has no `diff --git` lines: with them, `git apply`
 * would take its paths from the top of the repository, and pass over a game in a subfolder.
 */
export function diffOf(changes: FileChange[], folder: string): Buffer {
  return Buffer.concat(
    changes.map(({ path, before, after }) => {
      const name = pathTo(folder, path);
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
    }),
  );
}

/** For showing, and for JSON. */
export function diffTextOf(changes: FileChange[], folder: string): string {
  return changes.map((change) => textOf(diffOf([change], folder)).text).join('');
}
