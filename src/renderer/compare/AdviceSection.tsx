import { Code, Columns3, Pencil, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { bestOn, reasonFor } from '../../lab/advice.ts';
import { crossLanes } from '../../lab/experiment.ts';
import { planLoop } from '../../lab/loops.ts';
import { Button } from '../ui/Button.tsx';
import { Note } from '../ui/Note.tsx';
import { Section } from '../ui/Section.tsx';
import { copyCode } from './files.ts';
import { MachineEditor } from './MachineEditor.tsx';
import { MachineField } from './MachineField.tsx';
import { StudyStatus } from './StudyStatus.tsx';
import { focus, focusId, removeMachine, scoreboardStudy, setting, showLanes } from './state.ts';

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
          focusId.value = id;
        }}
      />
      <Advice />
      <div class="row">
        <Button
          icon={Columns3}
          hint="Fills the lanes with the six models on this PC."
          onClick={() => showLanes(crossLanes([pc.id]))}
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
        {own && <Button icon={Trash2} hint="Remove this PC" onClick={() => removeMachine(pc.id)} />}
      </div>
      {editing && <MachineEditor pc={pc} own={own} onClose={() => setEditing(false)} />}
    </Section>
  );
}

function Advice(): VNode {
  const study = scoreboardStudy.value;
  const best = study.status.value === 'done' && bestOn(focusId.value, study.results.value);
  if (!best) return <StudyStatus study={study} />;
  return (
    <div class="compare-advice">
      <Note tone={best.diagnoses.length > 0 ? 'warn' : 'good'}>
        <p>
          <strong>Use {best.loop}.</strong> {reasonFor(best)}
        </p>
        <Button
          icon={Code}
          hint="Copies a working createLoop call for it."
          onClick={() => copyCode(planLoop(best.loop, best.options))}
        >
          Copy as code
        </Button>
      </Note>
    </div>
  );
}
