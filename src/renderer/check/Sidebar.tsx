import type { Signal } from '@preact/signals';
import { CircleDot, Play, ScanSearch, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { PLAY_RATES_HZ } from '../../bridge/check.ts';
import { MIN_SECONDS } from '../../check/options.ts';
import { plural } from '../../check/wording.ts';
import { MAX_SECONDS } from '../../game/input.ts';
import { SAMPLES } from '../../game/samples/index.ts';
import { MACHINES } from '../../lab/machines/index.ts';
import { isDesktop } from '../platform/desktop.ts';
import { Button } from '../ui/Button.tsx';
import {
  NumberField,
  OptionalNumberField,
  SelectField,
  TextField,
  ToggleField,
} from '../ui/fields.tsx';
import { Section } from '../ui/Section.tsx';
import * as actions from './actions.ts';
import * as state from './state.ts';

const HITCH_OPTIONS = [
  { value: '', label: 'None' },
  ...MACHINES.filter(({ hitchMs, gcPauseMs }) => hitchMs + gcPauseMs > 0).map(({ id, name }) => ({
    value: id,
    label: name,
  })),
];

export function Sidebar(): VNode {
  return (
    <aside class="sidebar" aria-label="Check settings">
      <fieldset class="check-settings" disabled={!isDesktop}>
        <GameSection />
        <InputSection />
        <PlaySection />
        <FineSection />
      </fieldset>
    </aside>
  );
}

function bound<Value>(signal: Signal<Value>): { value: Value; onChange(value: Value): void } {
  return {
    value: signal.value,
    onChange: (value) => {
      signal.value = value;
    },
  };
}

function GameSection(): VNode {
  const submit = (event: Event): void => {
    event.preventDefault();
    if (state.target.value) void actions.check();
  };
  return (
    <Section title="Game">
      <form onSubmit={submit}>
        <TextField
          label="Path or address"
          hint="A build folder, an HTML file, or a dev server."
          placeholder="localhost:5173"
          {...bound(state.targetText)}
        />
      </form>
      <div class="row">
        <Button
          icon={ScanSearch}
          look="primary"
          hint="Run the game at every rate"
          disabled={!state.target.value}
          onClick={actions.check}
        >
          Check game
        </Button>
        <Button
          hint="Choose a game's folder and check it"
          onClick={() => actions.chooseAndCheck('folder')}
        >
          Folder
        </Button>
        <Button
          hint="Choose an HTML file and check it"
          onClick={() => actions.chooseAndCheck('file')}
        >
          File
        </Button>
      </div>
      {state.result.value && (
        <div class="row">
          <span class="hint">Try</span>
          {SAMPLES.map(({ target, name, summary }) => (
            <Button
              key={target}
              look="quiet"
              hint={summary}
              onClick={() => actions.checkTarget(target)}
            >
              {name}
            </Button>
          ))}
        </div>
      )}
      <ToggleField
        label="Allow the network"
        hint="For a trusted game that needs a CDN."
        value={state.allowNetwork.value}
        onChange={state.setAllowNetwork}
      />
    </Section>
  );
}

function InputSection(): VNode {
  const events = state.recording.value?.events;
  const noGame = !state.target.value;
  return (
    <Section title="Input">
      <div class="row">
        <Button
          icon={CircleDot}
          hint="Play the game once, to replay it at every rate"
          disabled={noGame}
          onClick={actions.record}
        >
          Record
        </Button>
        <Button hint="Open recorded input" disabled={noGame} onClick={actions.openRecording}>
          Open
        </Button>
        <Button
          hint="Save the recording, for looplab check --input"
          disabled={!events}
          onClick={actions.saveRecording}
        >
          Save
        </Button>
        <Button
          icon={X}
          look="quiet"
          hint="Forget the recording"
          disabled={!events}
          onClick={() => state.setRecording(undefined)}
        />
        <p class="hint" role="status">
          {events
            ? `Recorded ${plural(events.length, 'event')} over ${((events.at(-1)?.atMs ?? 0) / 1000).toFixed(1)} s.`
            : 'Play once, and each check replays it.'}
        </p>
      </div>
      <TextField
        label="Keys and clicks"
        hint="Or type them, with their times."
        placeholder="Space@1s W@2s-4s 640,360@5s"
        {...bound(state.presses)}
      />
    </Section>
  );
}

function PlaySection(): VNode {
  return (
    <Section title="Play as">
      <NumberField
        label="Rate or cap"
        hint="The game gets this many frames a second."
        unit="Hz"
        {...PLAY_RATES_HZ}
        {...bound(state.playHz)}
      />
      <SelectField
        label="Hitches"
        hint="The stalls of one of the virtual PCs."
        options={HITCH_OPTIONS}
        {...bound(state.playMachineId)}
      />
      <div class="row">
        <Button
          icon={Play}
          hint="Play the game in real time, as on that display"
          disabled={!state.target.value}
          onClick={actions.play}
        >
          Play as {state.playHz.value} Hz
        </Button>
      </div>
    </Section>
  );
}

function FineSection(): VNode {
  return (
    <Section title="What to follow" folded>
      <TextField
        label="Probe"
        hint="Also follow this expression of the page."
        placeholder="player.x"
        {...bound(state.probe)}
      />
      <TextField
        label="Ignore"
        hint="Leave out things whose name or line has this."
        placeholder="sparkle.png"
        {...bound(state.ignore)}
      />
      <OptionalNumberField
        label="Game time"
        hint="How long the game runs at each rate."
        unit="s"
        empty="Automatic"
        min={MIN_SECONDS}
        max={MAX_SECONDS}
        {...bound(state.seconds)}
      />
    </Section>
  );
}
