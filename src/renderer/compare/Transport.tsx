import { Pause, Play, RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { type MenuCommand, menuCommand } from '../../bridge/menu.ts';
import { subscribe } from '../platform/desktop.ts';
import { Button } from '../ui/Button.tsx';
import { Choices } from '../ui/Choices.tsx';
import { laneBatch } from './batches.ts';
import { lengthMs, playbackRate, playing, positionMs, seeking } from './playback.ts';

/** One notch of the slider, and one step from the menu. */
const STEP_MS = 50;

const RATES = [
  { value: 0.1, label: '0.1×', hint: 'Slow enough to see single frames.' },
  { value: 1, label: '1×', hint: 'Real time.' },
];

function runLengthMs(): number {
  return lengthMs(laneBatch.value.timelines.value);
}

function togglePlaying(): void {
  if (!playing.value && positionMs.value >= runLengthMs()) positionMs.value = 0;
  playing.value = !playing.value;
}

function step(): void {
  playing.value = false;
  positionMs.value = Math.min(positionMs.value + STEP_MS, runLengthMs());
}

function restart(): void {
  positionMs.value = 0;
  playing.value = true;
}

const COMMANDS: Partial<Record<MenuCommand, () => void>> = { pause: togglePlaying, step, restart };

export function Transport(): VNode {
  useEffect(() => subscribe(menuCommand, (name) => COMMANDS[name]?.()), []);
  return (
    <div class="row compare-transport">
      <Button
        icon={playing.value ? Pause : Play}
        hint={playing.value ? 'Pause' : 'Play'}
        onClick={togglePlaying}
      />
      <Button icon={RotateCcw} hint="Play from the start" onClick={restart} />
      <Scrubber />
      <Choices
        label="Playback speed"
        options={RATES}
        value={playbackRate.value}
        onChange={(rate) => {
          playbackRate.value = rate;
        }}
      />
      <span
        class="hint"
        title="The pale shapes are the reference, which keeps to the clock in constant steps."
      >
        Ghosts show the ideal run
      </span>
    </div>
  );
}

/** Apart from the buttons, since it alone changes while playing. */
function Scrubber(): VNode {
  const endMs = runLengthMs();
  const atMs = Math.min(positionMs.value, endMs);
  const text = `${(atMs / 1000).toFixed(1)} of ${(endMs / 1000).toFixed(1)} s`;
  return (
    <>
      <input
        type="range"
        aria-label="Time"
        aria-valuetext={text}
        title="Drag to any moment of the run."
        max={Math.ceil(endMs / STEP_MS) * STEP_MS}
        step={STEP_MS}
        value={atMs}
        onInput={(event) => {
          positionMs.value = event.currentTarget.valueAsNumber;
        }}
      />
      <span class="compare-time">{seeking.value ? 'Seeking…' : text}</span>
    </>
  );
}
