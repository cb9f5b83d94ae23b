import { batch, computed, signal } from '@preact/signals';
import { messageOf } from '../../../common/input-error.ts';
import { parseFields } from '../../../common/versioned.ts';
import type { Project } from '../../../game/project/schema.ts';
import { Kept } from '../../platform/kept.ts';
import { notify } from '../../ui/notices.ts';
import { edit, editWithNotice, undoable } from '../../undo/history.ts';
import { revised } from '../../undo/revisions.ts';
import { type Choices, DEFAULT_CHOICES, draftSchema, KEPT_SETUP, type Saved } from './format.ts';

/** The game and all that is asked of it. Its paths are absolute, or as they were typed. */
export const project = undoable(signal<Project>({ game: '' }), problemWith);
export const saved = undoable(signal<Saved | undefined>(undefined));
export const choices = undoable(signal(DEFAULT_CHOICES));

export const game = computed(() => project.value.game);

/** These choose what is looked at, and are no edits. */
const VIEWING = ['view', 'scenarioIndex', 'isWatching'];

/** Refuses, with the reason, a change that a project file could not hold. */
export function editProject(change: Partial<Project>, text = 'Changed the project.'): void {
  const next = revised(project.peek(), change);
  const problem = problemWith(next);
  if (problem) notify(problem, 'error');
  else {
    edit(text, () => {
      project.value = next;
    });
  }
}

/** As `editProject`, for a change that replaces or removes some of the user's work. */
export function editUndoably(text: string, change: Partial<Project>): void {
  editWithNotice(text, () => editProject(change));
}

export function choose(change: Partial<Choices>): void {
  const apply = (): void => {
    choices.value = revised(choices.peek(), change);
  };
  if (Object.keys(change).every((name) => VIEWING.includes(name))) apply();
  else edit('Changed what is run.', apply);
}

export function keepSetup(): Promise<void> {
  return new Kept(KEPT_SETUP).follow(
    (kept) =>
      batch(() => {
        project.value = kept.project;
        saved.value = kept.saved;
        choices.value = kept.choices;
      }),
    () => ({ project: project.value, saved: saved.value, choices: choices.value }),
  );
}

function problemWith(draft: Project): string | undefined {
  try {
    parseFields('The project', draftSchema, draft);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}
