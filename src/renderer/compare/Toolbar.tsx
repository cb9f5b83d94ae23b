import { FolderOpen, Save } from 'lucide-preact';
import type { VNode } from 'preact';
import { SCENES } from '../../scenes/index.ts';
import { Button } from '../ui/Button.tsx';
import { Choices } from '../ui/Choices.tsx';
import { ExportMenu } from './ExportMenu.tsx';
import { chooseAndOpen, saveExperiment } from './files.ts';
import { changeSetting, setting } from './state.ts';

const SCENE_OPTIONS = SCENES.map(({ id, name, summary }) => ({
  value: id,
  label: name,
  hint: summary,
}));

export function Toolbar(): VNode {
  return (
    <div class="row">
      <Choices
        label="Scene"
        options={SCENE_OPTIONS}
        value={setting.value.scene}
        onChange={(scene) => changeSetting({ scene })}
      />
      <span class="spacer" />
      <Button
        icon={FolderOpen}
        hint="Opens a frame-time capture, an experiment or a PC. You can also drop one here."
        onClick={chooseAndOpen}
      >
        Open
      </Button>
      <Button
        icon={Save}
        hint="Saves the experiment: its lanes, its settings and your own PCs."
        onClick={saveExperiment}
      >
        Save
      </Button>
      <ExportMenu />
    </div>
  );
}
