import { CircleDot, X } from 'lucide-preact';
import { createRef, type VNode } from 'preact';
import { plural } from '../../../check/wording.ts';
import { messageOf } from '../../../common/input-error.ts';
import { parseAction } from '../../../game/input.ts';
import type { ScenarioFields } from '../../../game/project/schema.ts';
import { Button } from '../../ui/Button.tsx';
import { ToggleField } from '../../ui/fields.tsx';
import { Section } from '../../ui/Section.tsx';
import { nameOf } from '../setup/opening.ts';
import { openRecording, record, saveInput } from '../setup/recording.ts';
import {
  editScenario,
  forgetRecording,
  hasInput,
  hasRecording,
  scenario,
  setTypedActions,
  typedActions,
} from '../setup/scenarios.ts';
import { game, project } from '../setup/state.ts';
import { ListField } from './ListField.tsx';
import { ScenarioPicker } from './ScenarioPicker.tsx';
import { StartFields } from './StartFields.tsx';

const actionsField = createRef<HTMLTextAreaElement>();

export function focusTypedActions(): void {
  actionsField.current?.closest('details')?.setAttribute('open', '');
  actionsField.current?.focus();
}

export function ScenarioSection(): VNode {
  const fields = scenario.value;
  const actions = typedActions(fields);
  return (
    <Section title="Scenario">
      <ScenarioPicker />
      <ListField
        label="Keys and clicks"
        hint="Each with its time. Or record them as you play."
        placeholder="Space@1s W@2s-4s 640,360@5s"
        between=" "
        value={actions}
        onChange={setTypedActions}
        problem={problemWith(actions)}
        fieldRef={actionsField}
      />
      <RecordingButtons fields={fields} />
      {hasRecording(fields) && <RecordingStatus fields={fields} />}
      {!hasInput(fields) && <ExploreToggle fields={fields} />}
      <StartFields fields={fields} />
    </Section>
  );
}

function RecordingButtons({ fields }: { fields: ScenarioFields }): VNode {
  return (
    <div class="row game-buttons">
      <Button
        icon={CircleDot}
        hint="Play the game once, and every run replays it"
        disabled={!game.value}
        onClick={record}
      >
        Record
      </Button>
      <Button hint="Open saved input" disabled={!game.value} onClick={openRecording}>
        Open
      </Button>
      <Button
        hint="Save what is recorded and typed, for looplab check --input"
        disabled={!game.value || !hasInput(fields)}
        onClick={saveInput}
      >
        Save
      </Button>
    </div>
  );
}

function RecordingStatus({ fields: { input, recorded } }: { fields: ScenarioFields }): VNode {
  const events = recorded?.events ?? [];
  const seconds = ((events.at(-1)?.atMs ?? 0) / 1000).toFixed(1);
  return (
    <div class="game-aside">
      <p class="hint" role="status" title={input}>
        {input
          ? `Replays ${nameOf(input)}.`
          : `Recorded ${plural(events.length, 'event')} over ${seconds} s.`}
      </p>
      <Button icon={X} look="quiet" hint="Remove the recording" onClick={forgetRecording} />
    </div>
  );
}

function ExploreToggle({ fields }: { fields: ScenarioFields }): VNode {
  // With the network open a click could reach a real service, so the user must ask for it.
  const byDefault = !project.value.allowNetwork;
  return (
    <ToggleField
      label="Find input by itself"
      hint="Tries buttons and keys until the game plays."
      value={fields.explore ?? byDefault}
      onChange={(explore) => editScenario({ explore: explore && byDefault ? undefined : explore })}
    />
  );
}

function problemWith(actions: string[]): string | undefined {
  try {
    for (const action of actions) parseAction(action);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}
