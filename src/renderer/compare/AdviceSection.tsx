import { Code, Columns3, Pencil, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { adviceOn, advisedCode } from '../../lab/advice.ts';
import { hasUnscaledCosts, notesOn } from '../../lab/notes.ts';
import { Button } from '../ui/Button.tsx';
import { Note } from '../ui/Note.tsx';
import { Section } from '../ui/Section.tsx';
import { BatchProgress } from './BatchProgress.tsx';
import { scoreboardBatch } from './batches.ts';
import { removeMachine, watchEveryModel } from './edits.ts';
import { copyCode } from './exports.ts';
import { MachineEditor } from './MachineEditor.tsx';
import { MachineField } from './MachineField.tsx';
import { chosen, focus, setting } from './state.ts';

const UNSCALED =
  'That is at the speed of the computer you measured on. To allow for this PC, set “Measured on” under Your game.';

/** The short way through the screen: name a PC, and be told which loop to use on it. */
export function AdviceSection(): VNode {
  const [editing, setEditing] = useState(false);
  const pc = focus.value;
  const own = setting.value.machines.includes(pc);
  return (
    <Section title="Pick a loop">
      <MachineField
        label="For"
        value={pc.id}
        onChange={(id) => {
          chosen.focusId.value = id;
        }}
      />
      <Advice />
      <div class="row">
        <Button
          icon={Columns3}
          hint="Fills the lanes with the six models on this PC."
          onClick={() => watchEveryModel(pc)}
        >
          Watch all six
        </Button>
        {!pc.frameTimesMs && (
          <Button
            icon={Pencil}
            hint={own ? "Changes this PC's numbers." : 'Makes a PC of your own from this one.'}
            onClick={() => setEditing(true)}
          >
            {own ? 'Edit' : 'Edit a copy'}
          </Button>
        )}
        {own && <Button icon={Trash2} hint="Remove this PC" onClick={() => removeMachine(pc)} />}
      </div>
      {editing && <MachineEditor pc={pc} own={own} onClose={() => setEditing(false)} />}
    </Section>
  );
}

function Advice(): VNode {
  const batch = scoreboardBatch.value;
  const results = batch.results.value;
  const advice = batch.status.value === 'done' && adviceOn(focus.value.id, results);
  if (!advice) return <BatchProgress batch={batch} />;
  const { best, reason, isClean, whyNot } = advice;
  const isUnscaled = hasUnscaledCosts(setting.value.costs) && !focus.value.frameTimesMs;
  const caveats = isUnscaled ? [UNSCALED] : notesOn(batch.experiment, [best]);
  return (
    <div class="compare-advice">
      <Note tone={isClean && caveats.length === 0 ? 'good' : 'warn'}>
        <p>
          <strong>Use {best.loop}.</strong> {reason} {caveats.join(' ')}
        </p>
        <Button
          icon={Code}
          hint="Copies a working createLoop call for it, with the fix if there is one."
          onClick={() => copyCode(best.loop, advisedCode(best))}
        >
          Copy as code
        </Button>
      </Note>
      {whyNot.length > 0 && (
        <div class="hint">
          <strong>Why not another?</strong>
          {whyNot.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
      )}
    </div>
  );
}
