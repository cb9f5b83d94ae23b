import { parsePatch, type StructuredPatch, type StructuredPatchHunk } from 'diff';
import { ChevronRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Highlighted } from '../timing/Code.tsx';

/** A longer line is minified, and colouring it would hold up the window. */
const LONGEST_LINE = 400;
/** A file with more changed lines starts folded, as does a new one. */
const MOST_UNFOLDED = 40;

interface DiffRow {
  sign: string;
  /** In the patched file. A line that is removed has none. */
  number: number | undefined;
  code: string;
}

export function Diff({ patch }: { patch: string }): VNode {
  const files = useMemo(() => parsePatch(patch), [patch]);
  return (
    <div class="fix-diff">
      {files.map((file) => (
        <FileDiff key={file.newFileName} file={file} />
      ))}
    </div>
  );
}

function FileDiff({ file }: { file: StructuredPatch }): VNode {
  const hunks = file.hunks.map(rowsOf);
  const count = (sign: string): number => hunks.flat().filter((row) => row.sign === sign).length;
  const isNew = file.oldFileName === '/dev/null';
  const [isOpen, setOpen] = useState(!isNew && count('+') + count('-') <= MOST_UNFOLDED);
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <ChevronRight size={14} />
        <code>{file.newFileName?.replace(/^b\//, '')}</code>
        {isNew && <span class="hint">new file</span>}
        <span class="spacer" />
        <span class="good">+{count('+')}</span>
        {count('-') > 0 && <span class="bad">−{count('-')}</span>}
      </summary>
      {isOpen && hunks.map((rows, index) => <Hunk key={index} rows={rows} />)}
    </details>
  );
}

function Hunk({ rows }: { rows: DiffRow[] }): VNode {
  return (
    <div class="fix-hunk">
      {rows.map(({ sign, number, code }, index) => (
        <div key={index} class="fix-row" data-sign={sign}>
          <code class="check-gutter">{number}</code>
          <code class="fix-sign">{sign}</code>
          <code>
            {code.length > LONGEST_LINE ? (
              `${code.slice(0, LONGEST_LINE)}…`
            ) : (
              <Highlighted code={code} />
            )}
          </code>
        </div>
      ))}
    </div>
  );
}

function rowsOf({ lines, newStart }: StructuredPatchHunk): DiffRow[] {
  let next = newStart;
  return lines
    .filter((line) => !line.startsWith('\\'))
    .map((line) => ({
      sign: line.charAt(0),
      number: line.startsWith('-') ? undefined : next++,
      code: line.slice(1).trimEnd(),
    }));
}
