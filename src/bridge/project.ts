import { z } from 'zod';
import type { InputScript } from '../game/input.ts';
import { type Project, projectSchema } from '../game/project/schema.ts';
import { call, topic } from './channel.ts';

// Every path of a project that crosses the bridge is absolute, or as the user typed it.

/** A project file, as it was when the app last read or wrote it. */
export const projectFileSchema = z.object({ path: z.string(), digest: z.string() });
export type ProjectFile = z.infer<typeof projectFileSchema>;

export interface OfferedProject {
  file: ProjectFile;
  project: Project;
  /** What it asks for beyond its own folder. Each can follow "It asks to". */
  wishes: string[];
  /** The same project with no wishes, if it has a game and input of its own. */
  modest: Project | undefined;
}

const saveRequest = z.object({ project: projectSchema, file: projectFileSchema.optional() });
export type SaveRequest = z.infer<typeof saveRequest>;

/** Reads a project file, and nothing that it names. */
export const readProjectFile = call<string, OfferedProject>('project.read', z.string().min(1));
/** Asks where to, unless `file` is still as it was. Gives nothing if the user cancels. */
export const saveProjectFile = call<SaveRequest, ProjectFile | undefined>(
  'project.save',
  saveRequest,
);
/** Whether something else has written to a project file, or removed it. */
export const hasFileChanged = call<ProjectFile, boolean>('project.has-changed', projectFileSchema);
/** All the input of a project's first scenario, from its file too. */
export const readScenarioInput = call<Project, InputScript>('project.input', projectSchema);
/** Asks the user for a file to answer an outside address with. Gives its path. */
export const chooseServedFile = call<void, string | undefined>('project.choose-served', z.void());
/** A text that changes when any file of the game, its input or its PCs does. Null if none can tell. */
export const stampFiles = call<Project, string | null>('project.stamp', projectSchema);

const watchRequest = z.object({
  game: z.string(),
  root: z.string().optional(),
  projectPath: z.string().optional(),
});
export type WatchRequest = z.infer<typeof watchRequest>;

/** Watches one game in the place of the last, or none. */
export const watchFiles = call<WatchRequest | undefined, void>(
  'project.watch',
  watchRequest.optional(),
);
export const gameChanged = topic<'changing' | 'rebuilt'>('project.game-changed');
