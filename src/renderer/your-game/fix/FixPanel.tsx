import { Copy, Play, Undo2, Wrench } from 'lucide-preact';
import type { VNode } from 'preact';
import { describeRepaired, repairedTitle } from '../../../check/line-wording.ts';
import { formatList } from '../../../common/list.ts';
import type { Repaired, WayName } from '../../../measure/patch-trial.ts';
import { Button } from '../../ui/Button.tsx';
import { Choices } from '../../ui/Choices.tsx';
import { copyText } from '../../ui/copying.ts';
import { Note } from '../../ui/Note.tsx';
import { activity } from '../activity.ts';
import { play } from '../play.ts';
import { choices } from '../setup/state.ts';
import { Diff } from './Diff.tsx';
import { applied, apply, hasPatch, prove, refusal, undo } from './state.ts';
import './fix.css';

const WAYS: { value: WayName; label: string; hint: string }[] = [
  { value: 'engine', label: 'Engine', hint: 'Hand a Phaser game to drivePhaser' },
  { value: 'lines', label: 'Lines', hint: "Scale each faulty line by the frame's time" },
  { value: 'lock', label: 'Lock', hint: "Run the page's frames 60 times a second" },
];

/** The patch of a check: how the game did with it, its diff, and the other ways. */
export function FixPanel({ repaired }: { repaired: Repaired }): VNode {
  const { way, patch, verdict } = repaired;
  const [change, ...remarks] = describeRepaired(repaired);
  const canAct = hasPatch.value && !applied.value && activity.value?.kind !== 'running';
  const refused = WAYS.find(({ value }) => value === refusal.value?.way);
  return (
    <section class="panel fix-panel" aria-label="Once repaired">
      <div class="row">
        <h3 class={`spacer ${verdict === 'independent' ? 'good' : 'warn'}`}>
          {repairedTitle(repaired)}
        </h3>
        <fieldset class="fix-ways" disabled={!canAct}>
          <Choices label="Way to fix it" options={WAYS} value={way} onChange={prove} />
        </fieldset>
      </div>
      {refused && (
        <div role="status">
          <Note tone="warn">
            <strong>Not by {refused.value}.</strong> {refusal.value?.reason}
          </Note>
        </div>
      )}
      <p>{change}</p>
      <p class="hint">{remarks.join(' ')}</p>
      {patch && <Actions repaired={repaired} patch={patch} canAct={canAct} />}
      {patch && <Diff key={way} patch={patch} />}
    </section>
  );
}

interface ActionsProps {
  repaired: Repaired;
  patch: string;
  canAct: boolean;
}

function Actions({ repaired, patch, canAct }: ActionsProps): VNode {
  const { playHz } = choices.value;
  const hasFiles = repaired.files.length > 0;
  return (
    <div class="row fix-actions">
      {hasFiles && (
        <Button
          icon={Wrench}
          look="primary"
          hint="Prove the patch at every rate, and then write it to your files"
          disabled={!canAct}
          onClick={() => apply(repaired)}
        >
          Apply patch
        </Button>
      )}
      <Button
        icon={Copy}
        hint="Copy the diff, for git apply"
        onClick={() => copyText(patch, 'the patch')}
      >
        Copy patch
      </Button>
      <p class="hint spacer">{remarkOn(hasFiles)}</p>
      <Button hint={`Play the game as it is, at ${playHz} Hz`} onClick={() => play('plain')}>
        Play original
      </Button>
      <Button
        icon={Play}
        hint={`Play the game with the patch made in memory, at ${playHz} Hz`}
        disabled={!hasPatch.value}
        onClick={() => play('repaired')}
      >
        Play repaired
      </Button>
    </div>
  );
}

function remarkOn(hasFiles: boolean): string {
  if (applied.value) return 'A patch has been applied.';
  if (!hasPatch.value) return 'Check the game again to play it repaired.';
  return hasFiles ? '' : "To apply a patch, open the game's folder or its project.";
}

/** It outlasts the result that the patch came from, so that a patch can be undone after a check. */
export function AppliedPatch(): VNode | null {
  if (!applied.value) return null;
  const { files, needsBuild } = applied.value;
  return (
    <section class="game-headline" aria-label="Applied patch" aria-live="polite">
      <Note tone="good">
        <div class="row">
          <p class="spacer">
            <strong>Patched {formatList(files)}.</strong>{' '}
            {needsBuild && 'Build the game again for it to take effect.'}
          </p>
          <Button icon={Undo2} hint="Put the files back as they were" onClick={undo}>
            Undo patch
          </Button>
        </div>
      </Note>
    </section>
  );
}
