import { Code, Plus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { toCode } from '../../lab/exports/code.ts';
import { MAX_LANES } from '../../lab/limits.ts';
import { isPreset, LOOP_IDS, planLoop, TUNING_RANGES, type Tuning } from '../../lab/loops.ts';
import {
  BLENDS,
  CAP_MODES,
  DEFAULT_SETTINGS,
  PACER_NAMES,
  PRESETS,
  REMAINDERS,
  SMOOTHINGS,
} from '../../loop/index.ts';
import { GUIDES } from '../live/guides.ts';
import { Button } from '../ui/Button.tsx';
import { Choices } from '../ui/Choices.tsx';
import { OptionalNumberField, SelectField, ToggleField } from '../ui/fields.tsx';
import { Section } from '../ui/Section.tsx';
import { addLane, changeLane, changeLaneOptions, removeLane, replaceLoop } from './edits.ts';
import { copyCode } from './exports.ts';
import { MachineField } from './MachineField.tsx';
import { chosen, lane, laneIndex, lanes, setting } from './state.ts';

const LOOP_OPTIONS = LOOP_IDS.map((id) => ({ value: id, label: id }));

export function LaneSection(): VNode {
  const all = lanes.value;
  const { loop, machine, options } = lane.value;
  const plan = planLoop(loop, setting.value.options, options);
  return (
    <>
      <Section title="Lanes">
        <div class="row compare-lane-picker">
          <Choices
            label="Lane to change"
            options={all.map((_, index) => ({
              value: index,
              label: index + 1,
              hint: `Change lane ${index + 1}.`,
            }))}
            value={laneIndex.value}
            onChange={(index) => {
              chosen.laneIndex.value = index;
            }}
          />
          <Button
            icon={Plus}
            hint="Add a lane like this one"
            disabled={all.length >= MAX_LANES}
            onClick={addLane}
          />
          <Button
            icon={Trash2}
            hint="Remove this lane"
            disabled={all.length === 1}
            onClick={removeLane}
          />
        </div>
        <SelectField
          label="Loop"
          hint={isPreset(loop) ? PRESETS[loop].summary : GUIDES[loop].about}
          options={LOOP_OPTIONS}
          value={loop}
          onChange={(id) => replaceLoop({ loop: id })}
        />
        <MachineField label="PC" value={machine} onChange={(id) => changeLane({ machine: id })} />
        <div class="row">
          <Button
            icon={Code}
            hint="Copies a working createLoop call for this lane."
            onClick={() => copyCode(loop, toCode(plan))}
          >
            Copy lane as code
          </Button>
        </div>
      </Section>
      <Section title={`Options of lane ${laneIndex.value + 1}`} folded>
        <LaneOptions />
      </Section>
    </>
  );
}

type NumberName = keyof typeof TUNING_RANGES;
type ChoiceName = Exclude<keyof Tuning, NumberName>;

/** Shows only what the lane's model heeds. */
function LaneOptions(): VNode {
  const { loop, options } = lane.value;
  const inherited = planLoop(loop, setting.value.options);
  const usual = { ...DEFAULT_SETTINGS, ...inherited.settings, blend: inherited.blend };
  const now = { ...usual, ...options };
  const { model } = inherited;
  const isUncapped = options.maxFps === null;
  const catchesUp = model === 'semi-fixed' || model === 'async';
  const sleepsToTickRate =
    (now.maxFps ?? Infinity) === Infinity && now.pacer !== 'display' && now.pacer !== 'uncapped';
  const number = (name: NumberName, label: string, unit: string, hint: string): VNode => (
    <OptionalNumberField
      {...{ label, unit, hint, min: TUNING_RANGES[name][0], max: TUNING_RANGES[name][1] }}
      empty={usual[name] === Infinity ? 'None' : String(usual[name])}
      value={options[name] ?? null}
      onChange={(value) => changeLaneOptions({ [name]: value ?? undefined })}
    />
  );
  const choice = (
    name: ChoiceName,
    label: string,
    values: readonly string[],
    hint: string,
  ): VNode => (
    <SelectField
      {...{ label, hint, value: now[name] as string }}
      options={values.map((value) => ({ value, label: value }))}
      onChange={(value) => changeLaneOptions({ [name]: value === usual[name] ? undefined : value })}
    />
  );
  return (
    <>
      {(usual.maxFps < Infinity || isUncapped) && (
        <ToggleField
          label="No cap"
          hint="This lane ignores your game's frame cap."
          value={isUncapped}
          onChange={(isOn) => changeLaneOptions({ maxFps: isOn ? null : undefined })}
        />
      )}
      {!isUncapped && number('maxFps', 'Frame cap', 'FPS', 'The most frames to draw in a second.')}
      {choice('pacer', 'Pacer', PACER_NAMES, 'What starts a frame: the display, or a timer.')}
      {now.pacer === 'display' &&
        choice('capMode', 'Kind of cap', CAP_MODES, 'An even cap divides the refresh rate.')}
      {(model !== 'variable' || sleepsToTickRate) &&
        number(
          'tickRate',
          'Tick rate',
          'per second',
          model === 'variable'
            ? 'With no cap, this pacer sleeps to this rate.'
            : 'One step is a second divided by this.',
        )}
      {catchesUp &&
        now.remainder === 'carry' &&
        choice('blend', 'Blending', BLENDS, 'How a frame between two ticks is drawn.')}
      {model === 'semi-fixed' &&
        choice(
          'remainder',
          'Remainder',
          REMAINDERS,
          'Spending a part step at once is not repeatable.',
        )}
      {(catchesUp || model === 'variable') && (
        <>
          {choice(
            'smoothing',
            'Smoothing',
            SMOOTHINGS,
            'Steadies frame times before the game sees them.',
          )}
          {number('maxDeltaMs', 'Clamp', 'ms', 'Time beyond this in one frame is dropped.')}
        </>
      )}
      {catchesUp &&
        number(
          'maxWorkMs',
          'Work bound',
          'ms',
          'Catching up stops after this much work in a frame.',
        )}
    </>
  );
}
