import { Check, ChevronRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { lineRemarks, linesHeading, STATUSES } from '../../../check/line-wording.ts';
import type { Line } from '../../../check/result.ts';
import { Button } from '../../ui/Button.tsx';
import { Kind } from '../../ui/figures.tsx';
import { CodeToCopy, ExcerptRows } from './Code.tsx';
import './lines.css';

/** The rest start folded, so that a long list does not bury what follows it. */
const MOST_UNFOLDED = 3;

interface LinesProps {
  lines: Line[];
  onAccept?: ((line: Line) => void) | undefined;
}

export function Lines({ lines, onAccept }: LinesProps): VNode {
  return (
    <section class="panel check-lines" aria-label="Lines">
      <div class="row">
        <h3>{linesHeading(lines)}</h3>
        <Kind of="simulated" />
      </div>
      {lines.map((line, index) => (
        <LineEntry
          key={`${line.file}:${line.line}:${line.column}`}
          line={line}
          onAccept={onAccept}
          isOpen={index < MOST_UNFOLDED && line.status === lines[0]?.status}
        />
      ))}
    </section>
  );
}

/** Unfolds the line at a `file:line`, and moves the focus to it. */
export function showLine(place: string): void {
  const entry = document.querySelector(`.check-line[data-place="${CSS.escape(place)}"]`);
  entry?.setAttribute('open', '');
  entry?.querySelector('summary')?.focus({ preventScroll: true });
  entry?.scrollIntoView({ block: 'center' });
}

interface EntryProps extends Pick<LinesProps, 'onAccept'> {
  line: Line;
  isOpen: boolean;
}

function LineEntry({ line, isOpen, onAccept }: EntryProps): VNode {
  const place = `${line.file}:${line.line}`;
  const { name, meaning } = STATUSES[line.status];
  const remarks = lineRemarks(line);
  return (
    <details class="check-line" data-status={line.status} data-place={place} open={isOpen}>
      <summary>
        <ChevronRight size={14} />
        <span class="check-status" title={meaning}>
          {name}
        </span>
        <span class="check-line-title">
          <code>{place}</code>
          <span>{line.summary}</span>
        </span>
      </summary>
      <div class="check-excerpt">
        <ExcerptRows line={line} />
        <div class="check-code-row check-fix">
          <code class="check-gutter">Fix</code>
          {line.isRewrite ? (
            <CodeToCopy code={line.fix} what={`the fix for ${place}`} />
          ) : (
            <span>{line.fix}</span>
          )}
          {onAccept && (
            <Button
              icon={Check}
              look="quiet"
              hint={`Let ${place} stay as it is, and give a reason`}
              onClick={() => onAccept(line)}
            >
              Accept
            </Button>
          )}
        </div>
      </div>
      {remarks.length > 0 && <p class="hint">{remarks.join(' ')}</p>}
    </details>
  );
}
