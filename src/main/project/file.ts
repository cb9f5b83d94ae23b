import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { OfferedProject, ProjectFile } from '../../bridge/project.ts';
import { reasonOf, writeWhole } from '../../common/disk.ts';
import { InputError } from '../../common/input-error.ts';
import { decodeText } from '../../common/text.ts';
import { BUILD_FOLDERS } from '../../game/game.ts';
import { PROJECT_FILE, writeProject } from '../../game/project/file.ts';
import { folderOfGame, withRelativePaths } from '../../game/project/paths.ts';
import { reachesOf } from '../../game/project/reach.ts';
import type { Project } from '../../game/project/schema.ts';
import { openProject, readPlainFile } from '../../game/project/setup.ts';

export async function offerProject(path: string): Promise<OfferedProject> {
  const bytes = await readPlainFile(path, PROJECT_FILE.maxBytes);
  const { project, folder, reaches } = await openProject(path, () => bytes);
  const { root: _root, allowNetwork: _allowNetwork, allowHosts: _allowHosts, ...modest } = project;
  return {
    file: { path, digest: digestOf(bytes) },
    project,
    wishes: reaches.map(({ wish }) => wish),
    modest: (await reachesOf(modest, folder)).length === 0 ? modest : undefined,
  };
}

export async function storeProject(path: string, project: Project): Promise<ProjectFile> {
  const earlier = await readPlainFile(path, PROJECT_FILE.maxBytes).then(decodeText, () => '');
  const text = writeProject(withRelativePaths(project, dirname(path)), earlier);
  await writeWhole(path, text).catch((error: unknown) => {
    throw new InputError(`Could not save ${path}: ${reasonOf(error)}.`);
  });
  return { path, digest: digestOf(text) };
}

export async function hasChanged({ path, digest }: ProjectFile): Promise<boolean> {
  const now = await readPlainFile(path, PROJECT_FILE.maxBytes).then(digestOf, () => undefined);
  return now !== digest;
}

/** Where a project file belongs: not in a build's folder, which the next build empties. */
export function homeFor({ game }: Project, file: ProjectFile | undefined): string | undefined {
  if (file) return dirname(file.path);
  const folder = folderOfGame(game);
  if (!folder) return undefined;
  const isBuilt =
    !existsSync(join(folder, 'package.json')) &&
    (BUILD_FOLDERS.includes(basename(folder)) || existsSync(join(folder, '../package.json')));
  return isBuilt ? dirname(folder) : folder;
}

function digestOf(data: Uint8Array | string): string {
  return createHash('sha256').update(data).digest('hex');
}
