import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { EXPORTS } from './files.ts';
import { laneStudy, scoreboardStudy } from './state.ts';

export function ExportMenu(): VNode {
  const id = useId();
  const ready =
    laneStudy.value.status.value === 'done' && scoreboardStudy.value.status.value !== 'running';
  return (
    <>
      <button
        type="button"
        class="button"
        popovertarget={id}
        title={ready ? 'Saves the results as a file.' : 'Ready once the runs have finished.'}
        disabled={!ready}
      >
        <Download size={14} />
        Export
      </button>
      <div id={id} class="compare-menu" popover="auto">
        {EXPORTS.map(({ label, hint, save }) => (
          <button key={label} type="button" popovertarget={id} disabled={!ready} onClick={save}>
            <strong>{label}</strong> <span class="hint">{hint}</span>
          </button>
        ))}
      </div>
    </>
  );
}
