import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { chooseGame, type GameKind } from '../../../bridge/your-game.ts';
import { call } from '../../platform/desktop.ts';
import { Button } from '../../ui/Button.tsx';
import { Field, ToggleField } from '../../ui/fields.tsx';
import { Section } from '../../ui/Section.tsx';
import {
  isProjectPath,
  nameOf,
  retypeGame,
  saveProject,
  settleRetyping,
} from '../setup/opening.ts';
import { hasUnsavedChanges } from '../setup/own-pcs.ts';
import { editProject, game, project, saved } from '../setup/state.ts';
import { runView } from '../views.ts';
import { SampleMenu } from './SampleMenu.tsx';

export function GameSection(): VNode {
  const { allowNetwork = false, root } = project.value;
  const choose = (kind: GameKind): Promise<void> => call(chooseGame, kind);
  return (
    <Section title="Game">
      <GameField />
      <div class="row game-buttons">
        <Button hint="Open a game's folder" onClick={() => choose('folder')}>
          Folder
        </Button>
        <Button hint="Open a game's HTML file" onClick={() => choose('file')}>
          File
        </Button>
        <Button hint="Open a looplab.json" onClick={() => choose('project')}>
          Project
        </Button>
        <SampleMenu />
      </div>
      <ToggleField
        label="Allow the network"
        hint="For a trusted game that must be online."
        value={allowNetwork}
        onChange={(isAllowed) => editProject({ allowNetwork: isAllowed || undefined })}
      />
      {root && (
        <div class="game-aside">
          <p class="hint">
            It may read any file in <code>{root}</code>
          </p>
          <Button
            icon={X}
            look="quiet"
            hint="Keep the game to its own folder"
            onClick={() => editProject({ root: undefined })}
          />
        </div>
      )}
      <ProjectStatus />
    </Section>
  );
}

function GameField(): VNode {
  const before = useRef(project.peek());
  const [draft, setDraft] = useState<string>();
  /** File managers put quotes around a copied path. */
  const targetOf = (text: string): string => text.trim().replace(/^"(.*)"$/, '$1');
  const isTyping = draft !== undefined && targetOf(draft) === game.value;
  const settle = (): void => {
    if (isTyping) settleRetyping(before.current);
    setDraft(undefined);
  };
  return (
    <Field label="Path or address" hint="A folder, a page, a dev server or a project.">
      {(wiring) => (
        <input
          {...wiring}
          type="text"
          spellcheck={false}
          placeholder="localhost:5173"
          title={game.value}
          value={isTyping ? draft : game.value}
          onInput={({ currentTarget }) => {
            if (!isTyping) before.current = project.peek();
            setDraft(currentTarget.value);
            retypeGame(targetOf(currentTarget.value));
          }}
          onBlur={settle}
          onKeyDown={({ key, isComposing }) => {
            if (key !== 'Enter' || isComposing || !game.value) return;
            const isProject = isProjectPath(game.value);
            settle();
            if (!isProject) void runView();
          }}
        />
      )}
    </Field>
  );
}

function ProjectStatus(): VNode {
  const path = saved.value?.file.path;
  const isSaved = !hasUnsavedChanges.value;
  return (
    <div class="game-aside">
      <p class="hint" role="status" title={path}>
        {path ? (
          <>
            <strong>{nameOf(path)}</strong> {isSaved ? 'is saved.' : 'is not saved.'}
          </>
        ) : (
          'One file for the app and CI.'
        )}
      </p>
      <Button
        hint="Save the game, its scenarios and accepted lines as looplab.json"
        disabled={!game.value}
        onClick={saveProject}
      >
        Save project
      </Button>
    </div>
  );
}
