import { Circle, Pause, Play, RotateCcw, Save, StepForward, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../ui/Button.tsx';
import { ScenePicker } from '../ui/ScenePicker.tsx';
import {
  discardRecording,
  recording,
  saveRecording,
  startRecording,
} from './recording/recorder.ts';
import { chooseScene, live, paused } from './state.ts';

export interface Commands {
  pause(): void;
  step(): void;
  restart(): void;
}

export function Toolbar({ commands }: { commands: Commands }): VNode {
  return (
    <div class="row">
      <ScenePicker value={live.value.scene} onChange={chooseScene} />
      <span class="spacer" />
      <Button
        icon={paused.value ? Play : Pause}
        hint={paused.value ? 'Play' : 'Pause'}
        onClick={commands.pause}
      />
      <Button icon={StepForward} hint="Step one tick" onClick={commands.step} />
      <Button icon={RotateCcw} hint="Restart the scene" onClick={commands.restart} />
      <RecordButtons />
    </div>
  );
}

function RecordButtons(): VNode {
  if (!recording.value) {
    return (
      <Button
        icon={Circle}
        hint="Records frame times to a file that Compare opens."
        onClick={startRecording}
      >
        Record
      </Button>
    );
  }
  return (
    <>
      <Button icon={Save} look="primary" onClick={saveRecording}>
        {recording.value.isRunning ? 'Stop and save' : 'Save'}
      </Button>
      <Button icon={Trash2} hint="Discard the recording" onClick={discardRecording} />
    </>
  );
}
