import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { Note } from '../ui/Note.tsx';
import { canExport, EXPORTS, omission } from './exports.ts';

export function ExportMenu(): VNode {
  const id = useId();
  const ready = canExport.value;
  return (
    <>
      <button
        type="button"
        class="button"
        popovertarget={id}
        title={
          ready
            ? 'Saves the results as a file.'
            : 'Ready once the runs have finished, or are cancelled.'
        }
        disabled={!ready}
      >
        <Download size={14} />
        Export
      </button>
      <div id={id} class="menu" popover="auto">
        {omission.value && <Note tone="warn">{omission.value}</Note>}
        {EXPORTS.map(({ label, hint, save }) => (
          <button key={label} type="button" popovertarget={id} disabled={!ready} onClick={save}>
            <strong>{label}</strong> <span class="hint">{hint}</span>
          </button>
        ))}
      </div>
    </>
  );
}
