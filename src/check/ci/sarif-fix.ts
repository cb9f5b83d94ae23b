import { parsePatch, type StructuredPatchHunk } from 'diff';

/** Each file that a unified diff changes, with SARIF's replacements in its text. */
export function replacementsIn(patch: string): { file: string; replacements: object[] }[] {
  return parsePatch(patch).map(({ newFileName = '', hunks }) => ({
    file: newFileName.replace(/^b\//, ''),
    replacements: hunks.map(replacementOf),
  }));
}

function replacementOf({ oldStart, lines }: StructuredPatchHunk): object {
  const removed = sideOf(lines, '-').split('\n');
  const startLine = Math.max(1, oldStart);
  return {
    deletedRegion: {
      startLine,
      startColumn: 1,
      endLine: startLine + removed.length - 1,
      endColumn: (removed.at(-1)?.length ?? 0) + 1,
    },
    insertedContent: { text: sideOf(lines, '+') },
  };
}

/** The text of a hunk before or after. A backslash says that the line above it has no end. */
function sideOf(lines: string[], sign: '-' | '+'): string {
  return lines
    .map((line, index) => {
      const end = lines[index + 1]?.startsWith('\\') ? '' : '\n';
      return line.startsWith(sign) || line.startsWith(' ') ? line.slice(1) + end : '';
    })
    .join('');
}
