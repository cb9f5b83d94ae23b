import { useSignal } from '@preact/signals';
import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { ClipFormat } from '../../../replay/clip/format.ts';
import { saveFile } from '../../platform/files.ts';
import { attempt, notify } from '../../ui/notices.ts';
import { makeClip } from './clip.ts';
import type { Replay } from './replay.ts';

const FORMATS: { format: ClipFormat; label: string; hint: string }[] = [
  { format: 'gif', label: 'GIF', hint: 'Plays anywhere, at up to 30 FPS.' },
  { format: 'webm', label: 'WebM', hint: 'Sharper, at 60 FPS.' },
];

export function ClipMenu({ replay }: { replay: Replay }): VNode {
  const id = useId();
  const percent = useSignal<number | undefined>(undefined);
  const save = async (format: ClipFormat): Promise<void> => {
    if (percent.peek() !== undefined) return;
    const films = replay.films.peek().filter((film) => film !== undefined);
    percent.value = 0;
    const savedAs = await attempt(async () => {
      const clip = await makeClip({ films, format }, (share) => {
        percent.value = 5 * Math.floor(20 * share);
      });
      return saveFile(`looplab-replay.${format}`, new Uint8Array(await clip.arrayBuffer()));
    });
    if (savedAs) notify(`Saved ${savedAs}.`);
    percent.value = undefined;
  };
  return (
    <>
      <button
        type="button"
        class="button replay-save"
        popovertarget={id}
        title="Save the panes side by side, in a file of under 5 MB"
        disabled={!replay.isWhole.value}
      >
        <Download size={14} />
        {percent.value === undefined ? 'Save clip' : `${percent.value}%`}
      </button>
      <div id={id} class="menu" popover="auto">
        {FORMATS.map(({ format, label, hint }) => (
          <button key={format} type="button" popovertarget={id} onClick={() => save(format)}>
            <strong>{label}</strong> <span class="hint">{hint}</span>
          </button>
        ))}
      </div>
    </>
  );
}
