import type { VNode } from 'preact';
import { MAX_CAP_FPS, MODE_CHOICES, type PowerSettings } from '../../bridge/power.ts';
import type { HiddenPolicy, PowerCause } from '../../loop/index.ts';
import { Choices } from '../ui/Choices.tsx';
import {
  NumberField,
  OptionalNumberField,
  SelectField,
  SliderField,
  ToggleField,
} from '../ui/fields.tsx';
import { Section } from '../ui/Section.tsx';
import { edit } from '../undo/history.ts';
import { machine } from './machine.ts';
import { powerDecision } from './policy.ts';
import { changePolicy, changePower, policyOf, powerSettings, simulatedCharge } from './settings.ts';

const MODES: Record<PowerSettings['mode'], { label: string; hint: string }> = {
  performance: { label: 'Performance', hint: 'Holds back only on a low battery, or when hot.' },
  balanced: { label: 'Balanced', hint: 'Full speed at a desk, and a cap away from it.' },
  'battery-saver': { label: 'Battery saver', hint: 'Gives up smoothness for hours of battery.' },
  custom: { label: 'Custom', hint: 'Your own caps. Leave one empty for no cap.' },
};

const CAPS = [
  { name: 'mainsFps', cause: 'mains', label: 'On mains', hint: 'Also the most in any other case.' },
  { name: 'batteryFps', cause: 'battery', label: 'On battery', hint: 'Pacers also stop spinning.' },
  {
    name: 'lowBatteryFps',
    cause: 'low-battery',
    label: 'Battery low',
    hint: 'From the charge set below.',
  },
  {
    name: 'hotFps',
    cause: 'hot',
    label: 'Running hot',
    hint: 'Reported by macOS only.',
  },
  {
    name: 'unfocusedFps',
    cause: 'unfocused',
    label: 'Not focused',
    hint: 'While you use another window.',
  },
] as const satisfies readonly { name: string; cause: PowerCause; label: string; hint: string }[];

/** Comfortably above low, so that the slider shows both caps. */
const FIRST_SIMULATED_CHARGE = 0.6;

export function PolicyControls(): VNode {
  const { mode } = powerSettings.value;
  return (
    <>
      <Section title="Power policy">
        <div class="power-modes">
          <Choices
            label="Power mode"
            value={mode}
            options={MODE_CHOICES.map((value) => ({ value, ...MODES[value] }))}
            onChange={(value) =>
              edit(`Chose ${MODES[value].label}.`, () => changePower({ mode: value }))
            }
          />
          <p class="hint">{MODES[mode].hint}</p>
        </div>
        <Simulation />
      </Section>
      <Section title="Caps">
        <Caps />
      </Section>
    </>
  );
}

function Simulation(): VNode {
  const charge = simulatedCharge.value;
  const simulate = (value: number | undefined): void => {
    simulatedCharge.value = value;
  };
  return (
    <>
      <ToggleField
        label="Simulate battery"
        hint={`Only the policy sees it. ${realSource()}`}
        value={charge !== undefined}
        onChange={(on) => simulate(on ? FIRST_SIMULATED_CHARGE : undefined)}
      />
      {charge !== undefined && (
        <SliderField
          label="Simulated charge"
          hint="Drag it down to try the cap for a low battery."
          {...{ min: 0, max: 1, step: 0.01, value: charge, format: percent, onChange: simulate }}
        />
      )}
    </>
  );
}

function realSource(): string {
  const { onBattery, charge } = machine.value;
  const level = charge === undefined ? '' : `, ${percent(charge)} charged`;
  return `Really on ${onBattery ? 'battery' : 'mains'}${level}.`;
}

function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

function Caps(): VNode {
  const policy = policyOf(powerSettings.value);
  return (
    <>
      {CAPS.map(({ name, cause, label, hint }) => (
        <OptionalNumberField
          key={name}
          label={cause === powerDecision.value.cause ? `${label} (now)` : label}
          {...{ hint, unit: 'FPS', empty: 'No cap', min: 1, max: MAX_CAP_FPS }}
          value={policy[name] === Infinity ? null : policy[name]}
          onChange={(fps) => changePolicy({ [name]: fps ?? Infinity })}
        />
      ))}
      <NumberField
        label="Low charge"
        hint="The battery is low at this or less."
        {...{ unit: '%', min: 0, max: 100, whole: true }}
        value={Math.round(100 * policy.lowCharge)}
        onChange={(value) => changePolicy({ lowCharge: value / 100 })}
      />
      <SelectField<HiddenPolicy>
        label="When hidden"
        hint="Minimised, covered or locked. Nothing is drawn."
        value={policy.whenHidden}
        options={[
          { value: 'pause', label: 'Pause' },
          { value: 'tick', label: 'Keep ticking' },
        ]}
        onChange={(whenHidden) => changePower({ whenHidden })}
      />
    </>
  );
}
