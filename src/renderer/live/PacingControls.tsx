import type { VNode } from 'preact';
import type { CapMode } from '../../loop/index.ts';
import { isDesktop } from '../platform/desktop.ts';
import { NumberField, OptionalNumberField, SelectField, SliderField } from '../ui/fields.tsx';
import { Section } from '../ui/Section.tsx';
import { type LiveSettings, RANGES, sleeps } from './settings.ts';
import { bind, live } from './state.ts';

type PacerChoice = LiveSettings['pacer'];

const PACER_HINTS: Record<PacerChoice, string> = {
  display: 'Draws when the screen asks for a frame.',
  eco: crossOriginIsolated
    ? 'Sleeps to absolute deadlines, with Atomics.waitAsync.'
    : 'Sleeps to absolute deadlines, on timers: there is no shared memory.',
  precise: 'Sleeps, then spins the last moment. Never on battery.',
  textbook: 'A plain setTimeout for the rest of the period.',
  uncapped: 'Frames back to back, unless there is a cap.',
  main: 'The main process sends each deadline. On Windows, up to 16 ms late.',
};

const PACER_OPTIONS = (Object.keys(PACER_HINTS) as PacerChoice[]).map((pacer) => {
  const disabled = pacer === 'main' && !isDesktop;
  return { value: pacer, label: disabled ? `${pacer} (desktop only)` : pacer, disabled };
});

const CAP_HINTS: Record<CapMode, string> = {
  exact: 'The rate asked for, even if intervals must vary.',
  even: 'The nearest divisor of the refresh rate below the cap.',
  auto: 'Even, and lower for as long as frames keep missing.',
};

export function PacingControls(): VNode {
  const { pacer, capMode } = live.value;
  return (
    <Section title="Pacing">
      <OptionalNumberField
        label="Frame cap"
        hint={
          sleeps(pacer)
            ? 'Left empty, this pacer sleeps to the tick rate.'
            : 'Fewer frames use less power.'
        }
        unit="FPS"
        empty="None"
        {...RANGES.maxFps}
        {...bind('maxFps')}
      />
      <SelectField
        label="Pacer"
        hint={PACER_HINTS[pacer]}
        options={PACER_OPTIONS}
        {...bind('pacer')}
      />
      {pacer === 'display' && (
        <SelectField
          label="Kind of cap"
          hint={CAP_HINTS[capMode]}
          options={[
            { value: 'exact', label: 'Exact average' },
            { value: 'even', label: 'Even cadence' },
            { value: 'auto', label: 'Automatic' },
          ]}
          {...bind('capMode')}
        />
      )}
      {pacer === 'precise' && (
        <NumberField
          label="Spin budget"
          hint="The longest spin before a frame."
          unit="ms"
          {...RANGES.maxSpinMs}
          {...bind('maxSpinMs')}
        />
      )}
      {pacer === 'uncapped' && (
        <NumberField
          label="Rest"
          hint="A sleep after every frame."
          unit="ms"
          {...RANGES.restMs}
          {...bind('restMs')}
        />
      )}
      <SliderField
        label="Time scale"
        hint="Slow motion or fast forward."
        step={0.05}
        format={(scale) => `${scale.toFixed(2)}×`}
        {...RANGES.timeScale}
        {...bind('timeScale')}
      />
    </Section>
  );
}
