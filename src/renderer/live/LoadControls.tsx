import { Snowflake } from 'lucide-preact';
import type { VNode } from 'preact';
import { findScene } from '../../scenes/index.ts';
import { Button } from '../ui/Button.tsx';
import { NumberField, SelectField, SliderField } from '../ui/fields.tsx';
import { Section } from '../ui/Section.tsx';
import { MEAN_HITCH_GAP_MS } from './added-load.ts';
import { bodyCount } from './runner.ts';
import { changeLive, changeLoad, clearLoad, live, load, pc, pcs } from './state.ts';

/** Longer than the textbook's clamp, so that every preset has something to drop. */
const FREEZE_MS = 2000;

const milliseconds = (ms: number): string => `${ms} ms`;

export function LoadControls({ onFreeze }: { onFreeze(ms: number): void }): VNode {
  const { updateMs, renderMs, hitchMs } = load.value;
  const { scene, bodies } = live.value;
  const bodyRange = findScene(scene).bodies;
  return (
    <Section title="Load">
      {bodyRange && (
        <NumberField
          label="Bodies"
          hint="More bodies make each update cost more."
          unit="bodies"
          whole
          min={bodyRange.min}
          max={bodyRange.max}
          value={bodyCount(scene, bodies) ?? bodyRange.default}
          onChange={(count) => changeLive({ bodies: count })}
        />
      )}
      <SelectField
        label="Play on"
        hint={pc.value?.summary || 'Takes on the costs and hitches of a virtual PC.'}
        value={pc.value?.id ?? ''}
        options={[
          { value: '', label: 'No virtual PC' },
          ...pcs.value.map(({ id, name }) => ({ value: id, label: name })),
        ]}
        onChange={(pcId) => changeLoad({ pcId })}
      />
      <SliderField
        label="Extra per update"
        hint="Real CPU time, burnt in every update."
        {...{ min: 0, max: 100, format: milliseconds, value: updateMs }}
        onChange={(ms) => changeLoad({ updateMs: ms })}
      />
      <SliderField
        label="Extra per render"
        hint="Real CPU time, burnt in every frame."
        {...{ min: 0, max: 100, format: milliseconds, value: renderMs }}
        onChange={(ms) => changeLoad({ renderMs: ms })}
      />
      <SliderField
        label="Random hitches"
        hint={`A stall of this length about every ${MEAN_HITCH_GAP_MS / 1000} s.`}
        {...{ min: 0, max: 500, step: 10, format: milliseconds, value: hitchMs }}
        onChange={(ms) => changeLoad({ hitchMs: ms })}
      />
      <div class="row">
        <Button
          icon={Snowflake}
          hint="Holds the page still once, as a debugger would."
          onClick={() => onFreeze(FREEZE_MS)}
        >
          Freeze for {FREEZE_MS / 1000} s
        </Button>
        <Button hint="Takes all added load away." onClick={clearLoad}>
          Clear load
        </Button>
      </div>
    </Section>
  );
}
