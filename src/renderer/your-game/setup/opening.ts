import { batch, signal } from '@preact/signals';
import {
  hasFileChanged,
  type OfferedProject,
  readProjectFile,
  saveProjectFile,
} from '../../../bridge/project.ts';
import type { Project } from '../../../game/project/schema.ts';
import { findSample } from '../../../game/samples/index.ts';
import { call } from '../../platform/desktop.ts';
import { attempt, notify } from '../../ui/notices.ts';
import { edit, editWithNotice, type UndoableState, undoable } from '../../undo/history.ts';
import { revised } from '../../undo/revisions.ts';
import { stop } from '../activity.ts';
import { STUDIES } from '../studies.ts';
import type { Choices, Saved } from './format.ts';
import { asPc, wholeProject } from './own-pcs.ts';
import { choose, game, project, saved } from './state.ts';

// Whatever puts another game or project in the place of the open one.

/** A project that waits for the user's say. Nothing that it names has been looked at. */
export const offered = signal<OfferedProject | undefined>(undefined);
/** Something else has written to the open project's file, or removed it. */
export const isFileOutdated = signal(false);

const results = STUDIES.map(({ latest }) => undoable(latest));
/** What the user allowed one game must not pass to another by an undo. */
const permissions = (['root', 'allowNetwork', 'allowHosts', 'serve'] as const).map(
  (name): UndoableState =>
    undoable({
      get value(): unknown {
        return project.value[name];
      },
      set value(allowed: unknown) {
        project.value = revised(project.value, { [name]: allowed });
      },
    }),
);

// Whatever replaces the game, an undo included, ends the run of the old one.
game.subscribe(stop);

/** Starts afresh with a game, unless it is the open one. */
export function openGame(target: string): void {
  if (target !== game.value) replace(`Opened ${nameOf(target)}.`, { game: target }, undefined);
}

/** Mostly the same game in another place, so it keeps its scenarios, but not what it was allowed. */
export function retypeGame(target: string): void {
  if (target === game.value) return;
  choose({ isWatching: false });
  project.value = revised(project.value, {
    game: target,
    root: undefined,
    allowNetwork: undefined,
    allowHosts: undefined,
    serve: undefined,
  });
}

/** Makes one step to undo of all the keys that were typed since `before`, or opens a project. */
export function settleRetyping(before: Project): void {
  const after = project.value;
  if (after.game === before.game) return;
  batch(() => {
    project.value = before;
    if (isProjectPath(after.game)) void openProject(after.game);
    else replace(`The game is now ${nameOf(after.game) || 'unnamed'}.`, after, saved.value);
  });
}

export function isProjectPath(target: string): boolean {
  return /^[^?]*\.json$/i.test(target);
}

export function openProject(path: string): Promise<void> {
  return attempt(async () => {
    const offer = await call(readProjectFile, path);
    if (offer.wishes.length > 0) offered.value = offer;
    else adopt(offer, offer.project);
  });
}

/** `agreed` is the project as far as the user allows it. */
export function adopt({ file, project: whole }: OfferedProject, agreed: Project): void {
  const { ownMachines = [], ...rest } = agreed;
  const ownPcIds = ownMachines.map((machine) => asPc(machine).id);
  replace(`Opened ${file.path}.`, rest, { file, project: whole }, { ownPcIds });
}

export function saveProject(): Promise<void> {
  return attempt(async () => {
    const current = wholeProject.value;
    const file = await call(saveProjectFile, {
      project: current,
      file: saved.value?.file,
    });
    if (!file) return;
    saved.value = { file, project: current };
    notify(`Saved ${file.path}.`);
  });
}

export async function lookAtFile(): Promise<void> {
  const file = saved.value?.file;
  const hasChanged = file !== undefined && (await call(hasFileChanged, file));
  if (file === saved.peek()?.file) isFileOutdated.value = hasChanged;
}

/** The last part of a path, or all of an address. */
export function nameOf(target: string): string {
  if (/^https?:|^localhost:/i.test(target)) return target;
  const path = target.replace(/\?.*|(?<=\.html?|\/)#.*/i, '');
  const name = path.split(/[\\/]/).findLast(Boolean);
  return findSample(target)?.name ?? (name ? name + target.slice(path.length) : target);
}

function replace(
  text: string,
  next: Project,
  file: Saved | undefined,
  chosen: Partial<Choices> = {},
): void {
  const change = (): void => {
    // A result's paths start from the folder of its project's file.
    const isOther = next.game !== game.value || file?.file.path !== saved.value?.file.path;
    if (isOther) for (const result of results) result.value = undefined;
    if (isOther) choose({ isWatching: false });
    project.value = next;
    saved.value = file;
    choose(chosen);
  };
  offered.value = undefined;
  // With no game and no scenarios, there is nothing to lose.
  if (!game.value && !project.value.scenarios) edit(text, change);
  else editWithNotice(text, change, [saved, ...results, ...permissions]);
}
