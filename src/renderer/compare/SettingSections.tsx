import type { VNode } from 'preact';
import { TUNING_RANGES } from '../../lab/loops.ts';
import { MACHINE_RANGES } from '../../lab/machine.ts';
import { virtualPcs } from '../../lab/own-machines.ts';
import { DEFAULT_SECONDS, RUN_RANGES } from '../../lab/setup.ts';
import { DEFAULT_SETTINGS } from '../../loop/index.ts';
import { findScene } from '../../scenes/index.ts';
import { NumberField, OptionalNumberField, SelectField } from '../ui/fields.tsx';
import { Section } from '../ui/Section.tsx';
import { changeCosts, changeOptions, changeSetting } from './edits.ts';
import { machines, setting } from './state.ts';

export function within([min, max]: readonly [number, number]): { min: number; max: number } {
  return { min, max };
}

/** What holds for every lane and for the whole scoreboard. */
export function GameSection(): VNode {
  const { costs, options } = setting.value;
  const cost = (name: 'updateMs' | 'renderMs', label: string, hint: string): VNode => (
    <OptionalNumberField
      {...{ label, hint, unit: 'ms', empty: "PC's", ...within(MACHINE_RANGES[name]) }}
      value={costs[name] ?? null}
      onChange={(ms) => changeCosts({ [name]: ms ?? undefined })}
    />
  );
  return (
    <Section title="Your game" folded>
      {cost('updateMs', 'Update cost', 'What one update of your game takes.')}
      {cost('renderMs', 'Render cost', 'What drawing one frame takes.')}
      <SelectField
        label="Measured on"
        hint="Other PCs are scaled from this one. Recordings keep their own times."
        options={[
          { value: '', label: 'Same on every PC' },
          ...virtualPcs(machines.value).map(({ id, name }) => ({ value: id, label: name })),
        ]}
        value={costs.measuredOn ?? ''}
        onChange={(id) => changeCosts({ measuredOn: id || undefined })}
      />
      <OptionalNumberField
        label="Your tick rate"
        hint="Updates in a second, for every loop."
        unit="per second"
        empty={String(DEFAULT_SETTINGS.tickRate)}
        {...within(TUNING_RANGES.tickRate)}
        value={options.tickRate ?? null}
        onChange={(rate) => changeOptions({ tickRate: rate ?? undefined })}
      />
      <OptionalNumberField
        label="Your frame cap"
        hint="The most frames in a second, for every loop."
        unit="FPS"
        empty="None"
        {...within(TUNING_RANGES.maxFps)}
        value={options.maxFps ?? null}
        onChange={(fps) => changeOptions({ maxFps: fps ?? undefined })}
      />
    </Section>
  );
}

export function RunSection(): VNode {
  const { scene, bodies, seconds, seed, inputRate } = setting.value;
  const bodyRange = findScene(scene).bodies;
  return (
    <Section title="Run" folded>
      <OptionalNumberField
        label="Length"
        hint={`Left empty, a recording plays once and any other PC runs for ${DEFAULT_SECONDS} s.`}
        unit="s"
        empty="Auto"
        {...within(RUN_RANGES.seconds)}
        value={seconds ?? null}
        onChange={(value) => changeSetting({ seconds: value ?? undefined })}
      />
      {bodyRange && (
        <NumberField
          label="Bodies"
          hint="What an update costs comes from the PC, whatever their number."
          unit="bodies"
          whole
          {...within([bodyRange.min, bodyRange.max])}
          value={bodies ?? bodyRange.default}
          onChange={(value) => changeSetting({ bodies: value })}
        />
      )}
      <NumberField
        label="Seed"
        hint="Decides the scene and the stalls. Every lane gets the same."
        unit=""
        whole
        {...within(RUN_RANGES.seed)}
        value={seed}
        onChange={(value) => changeSetting({ seed: value })}
      />
      <NumberField
        label="Key presses"
        hint="They time the input, and wake the event model."
        unit="per second"
        {...within(RUN_RANGES.inputRate)}
        value={inputRate}
        onChange={(value) => changeSetting({ inputRate: value })}
      />
    </Section>
  );
}
