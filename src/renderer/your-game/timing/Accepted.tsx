import { Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Unmatched } from '../../../check/project/accept.ts';
import { plural } from '../../../check/wording.ts';
import { isSame } from '../../../common/is-same.ts';
import type { Acceptance } from '../../../game/project/schema.ts';
import { Button } from '../../ui/Button.tsx';
import { Highlighted } from './Code.tsx';
import { acceptances, giveReason, NO_REASON, takeBack } from './verdict.ts';

export function Accepted({ unmatched }: { unmatched: readonly Unmatched[] }): VNode | null {
  const entries = acceptances.value ?? [];
  if (entries.length === 0) return null;
  const problemOf = (entry: Acceptance): string | undefined =>
    unmatched.find(({ problem: _problem, ...other }) => isSame(entry, other))?.problem;
  return (
    <section class="panel check-accepted" aria-label="Accepted lines">
      <div class="row">
        <h3 class="spacer">{plural(entries.length, 'accepted line')}</h3>
        <p class="hint">An accepted line fails no check, here or in CI.</p>
      </div>
      {entries.map((entry, index) => (
        <Entry
          key={`${index} ${entry.file} ${entry.code}`}
          entry={entry}
          index={index}
          problem={problemOf(entry)}
        />
      ))}
    </section>
  );
}

/** Moves the focus to the reason of the line that was just accepted, once that is drawn. */
export function askForReason(): void {
  requestAnimationFrame(() =>
    document.querySelector<HTMLElement>('.check-accepted > :last-child input')?.focus(),
  );
}

interface AcceptanceProps {
  entry: Acceptance;
  index: number;
  problem: string | undefined;
}

function Entry({ entry, index, problem }: AcceptanceProps): VNode {
  const { file, code, reason } = entry;
  return (
    <div class="check-acceptance">
      <p class="check-line-title">
        <code>{file}</code>
        <code>
          <Highlighted code={code} />
        </code>
      </p>
      <input
        type="text"
        aria-label={`Reason for accepting ${code}`}
        placeholder="Why may it stay?"
        value={reason === NO_REASON ? '' : reason}
        onInput={({ currentTarget: { value } }) =>
          giveReason(index, value.trim() ? value : NO_REASON)
        }
      />
      <Button
        icon={Undo2}
        hint="Let this line fail the check again"
        onClick={() => takeBack(entry)}
      >
        Take back
      </Button>
      {problem && <p class="hint warn">Not in use. {problem}</p>}
    </div>
  );
}
