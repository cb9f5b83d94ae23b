import { Save } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../common/input-error.ts';
import { writeMachine } from '../../lab/files/machine-file.ts';
import {
  MACHINE_RANGES,
  MAX_NAME_LENGTH,
  MAX_SUMMARY_LENGTH,
  type MachineNumber,
  type Pc,
  type SyncMode,
  workloadSchema,
} from '../../lab/machine.ts';
import { withScore } from '../../lab/own-machines.ts';
import { saveFile } from '../platform/files.ts';
import { Button } from '../ui/Button.tsx';
import {
  NumberField,
  type Option,
  OptionalNumberField,
  SelectField,
  TextField,
} from '../ui/fields.tsx';
import { EventList } from './EventList.tsx';
import { addMachine, replaceMachine } from './edits.ts';
import { within } from './SettingSections.tsx';

type FieldText = [label: string, unit: string, hint: string];
type MachineNumberName = Exclude<MachineNumber, 'processorScore'>;

const LABELS: Record<MachineNumberName, FieldText> = {
  updateMs: ['Update cost', 'ms', 'The mean time that one update takes.'],
  renderMs: ['Render cost', 'ms', 'The mean time that drawing a frame takes.'],
  variation: ['Variation', '× mean', 'The standard deviation of both costs.'],
  cores: ['Cores', '', 'With one, the threads of async share it.'],
  refreshHz: ['Refresh rate', 'Hz', 'It may be fractional, such as 59.94.'],
  timestampNoiseMs: ['Timestamp noise', 'ms', "How far off a frame's timestamp may be."],
  timerGrainMs: ['Timer grain', 'ms', 'Timers wake only on multiples of this.'],
  timerOvershootMs: ['Timer overshoot', 'ms', 'How late they wake, on average.'],
  clockGrainMs: ['Clock grain', 'ms', 'The steps in which performance.now() moves.'],
  gcPauseMs: ['GC pause', 'ms', 'The mean pause for garbage collection.'],
  gcEveryS: ['GC every', 's', 'The mean time between those pauses.'],
  hitchMs: ['Hitch', 'ms', 'The mean stall caused by other programs.'],
  hitchEveryS: ['Hitch every', 's', 'The mean time between hitches.'],
  thermalSlowdown: ['Slow-down when hot', '×', 'What costs grow to on a chip that never rests.'],
  thermalAfterS: ['Heats up in', 's', 'About how long that takes.'],
};

const SCORE_HINTS = {
  known: 'Twice the score halves the update and render costs below.',
  unknown: 'Used on Your game. Compare goes by the costs below.',
};

const NAMES = Object.keys(LABELS) as MachineNumberName[];
const WORKLOAD = NAMES.filter((name) => name in workloadSchema.shape);
const HARDWARE = NAMES.filter((name) => !WORKLOAD.includes(name));
/** The choice of sync stands next to the refresh rate. */
const SYNC_PLACE = HARDWARE.indexOf('refreshHz') + 1;
const SYNC_OPTIONS: Option<SyncMode>[] = [
  { value: 'vsync', label: 'Vsync' },
  { value: 'variable', label: 'Variable refresh' },
  { value: 'off', label: 'Vsync off' },
];

interface MachineEditorProps {
  pc: Pc;
  /** A preset is never changed: the editor then makes a copy. */
  own: boolean;
  onClose(): void;
}

export function MachineEditor({ pc, own, onClose }: MachineEditorProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const form = useRef<HTMLFormElement>(null);
  const [draft, setDraft] = useState(own ? pc : copyOf(pc));
  const [remark, setRemark] = useState('');
  useEffect(() => dialog.current?.showModal(), []);

  const change = (fields: Partial<Pc>): void => {
    setDraft((old) => ({ ...old, ...fields }));
    setRemark('');
  };
  /** What goes wrong is said here, since the app's own notices lie under a modal dialog. */
  const finish = async (use: (finished: Pc) => Promise<string> | string): Promise<void> => {
    const faulty = form.current?.querySelector<HTMLInputElement>('input:invalid');
    faulty?.focus();
    if (faulty) return setRemark(`${faulty.labels?.[0]?.textContent} is not valid yet.`);
    try {
      setRemark(await use({ ...draft, name: draft.name.trim() || pc.name }));
    } catch (error) {
      setRemark(messageOf(error));
    }
  };
  const apply = (finished: Pc): string => {
    (own ? replaceMachine : addMachine)(finished);
    dialog.current?.close();
    return '';
  };
  const number = (name: MachineNumberName): VNode => {
    const [label, unit, hint] = LABELS[name];
    return (
      <NumberField
        key={name}
        {...{ label, unit, hint, whole: name === 'cores', ...within(MACHINE_RANGES[name]) }}
        value={draft[name]}
        onChange={(value) => change({ [name]: value })}
      />
    );
  };
  return (
    <dialog ref={dialog} class="compare-editor" aria-label="Virtual PC" onClose={onClose}>
      <h2>Virtual PC</h2>
      <form ref={form} class="compare-editor-body" onInput={() => setRemark('')}>
        <TextField
          label="Name"
          hint="As it appears in lanes and reports."
          maxLength={MAX_NAME_LENGTH}
          value={draft.name}
          onChange={(name) => change({ name })}
        />
        <TextField
          label="Summary"
          hint="One line on what it stands for."
          maxLength={MAX_SUMMARY_LENGTH}
          value={draft.summary}
          onChange={(summary) => change({ summary })}
        />
        <h3>Hardware</h3>
        <OptionalNumberField
          label="Processor score"
          hint={`${SCORE_HINTS[draft.processorScore ? 'known' : 'unknown']} A mid-range phone scores 1000.`}
          {...{ unit: '', empty: 'Unknown', ...within(MACHINE_RANGES.processorScore) }}
          value={draft.processorScore ?? null}
          onChange={(score) => change(withScore(draft, score ?? undefined))}
        />
        {HARDWARE.slice(0, SYNC_PLACE).map(number)}
        <SelectField
          label="Sync"
          hint="When a finished picture reaches the screen."
          options={SYNC_OPTIONS}
          value={draft.sync}
          onChange={(sync) => change({ sync })}
        />
        {HARDWARE.slice(SYNC_PLACE).map(number)}
        <h3>What Compare's scenes cost on it</h3>
        {WORKLOAD.map(number)}
        <h3>Events</h3>
        <EventList events={draft.events} onChange={(events) => change({ events })} />
      </form>
      <footer class="row">
        <Button
          icon={Save}
          hint="Saves it as JSON, for Open and for looplab simulate."
          onClick={() => finish(save)}
        >
          Save as a file
        </Button>
        <span class="spacer hint" role="status">
          {remark}
        </span>
        <Button onClick={() => dialog.current?.close()}>Cancel</Button>
        <Button look="primary" onClick={() => finish(apply)}>
          {own ? 'Apply' : 'Add this PC'}
        </Button>
      </footer>
    </dialog>
  );
}

function copyOf(pc: Pc): Pc {
  return { ...pc, name: `${pc.name} (copy)`, summary: '' };
}

/** Gives what to say about it. */
async function save(pc: Pc): Promise<string> {
  const words = pc.name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['pc'];
  const savedAs = await saveFile(`${words.join('-')}.json`, writeMachine(pc));
  return savedAs ? `Saved ${savedAs}.` : '';
}
