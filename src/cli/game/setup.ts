import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../../common/input-error.ts';
import { findGame, type Game, isAddress } from '../../game/game.ts';
import { PROJECT_FILE_NAME } from '../../game/project/file.ts';
import { filesOf, projectFileIn, withRelativePaths } from '../../game/project/paths.ts';
import { reachesOf } from '../../game/project/reach.ts';
import type { Project, ProjectBudgets } from '../../game/project/schema.ts';
import { openProject, type Scenario, scenariosOf } from '../../game/project/setup.ts';
import { findSample } from '../../game/samples/index.ts';
import { splitTarget } from '../../game/target.ts';
import { protectInput } from '../outputs.ts';
import { readUserFile } from '../read-file.ts';
import type { GameOptions } from './options.ts';

/** The flags that have a field in the project file, by Commander's names for them. */
export interface SetupOptions extends GameOptions, ProjectBudgets {
  probe?: string[];
  ignore?: string[];
  seconds?: number;
  timeout?: number;
  machine?: string[];
  cap?: number[];
}

/** What a command is to run. */
export interface Setup {
  game: Game;
  /** The file's fields with the flags put over them, or the flags alone. Paths can be opened. */
  project: Project;
  /** At least one, with its input read. */
  scenarios: Scenario[];
  /** The project file, if there is one. */
  file: string | undefined;
}

/** Makes sense of a command's PATH: a game, a project file, or nothing for `looplab.json`. */
export async function resolveSetup(
  path: string | undefined,
  options: SetupOptions,
): Promise<Setup> {
  const named = path === undefined || isAddress(path) ? { path, suffix: '' } : splitTarget(path);
  const file = projectFileAt(named.path);
  const fields = file === undefined ? { game: path ?? '' } : await permitted(file, options);
  const project = withFlags(fields, options);
  if (file && named.suffix) project.scenarios = withSuffix(project.scenarios, named.suffix);
  // A command uses only some of the files that a project names, and must replace none of them.
  for (const input of [fields, project].flatMap(filesOf)) protectInput(input);
  const game = findSample(project.game) ?? (await findGame(project.game, project.root));
  const scenarios = await scenariosOf(project, {
    folder: file ? dirname(file) : '.',
    isConfined: file !== undefined && !options.trust,
    read: readUserFile,
  });
  return { game, project, scenarios, file };
}

function withSuffix(scenarios: Project['scenarios'], suffix: string): Project['scenarios'] {
  return scenarios?.map((one) => ({
    ...one,
    page: (one.page ?? '').replace(/([?#].*)?$/, () => suffix),
  }));
}

function projectFileAt(path: string | undefined): string | undefined {
  if (path === undefined) {
    if (existsSync(PROJECT_FILE_NAME)) return PROJECT_FILE_NAME;
    throw new InputError(
      `There is no ${PROJECT_FILE_NAME} here. Name a game, or write one with \`looplab init\`.`,
    );
  }
  if (isAddress(path)) return undefined;
  const inside = projectFileIn(path);
  if (inside) return inside;
  const isFolder = existsSync(path) && statSync(path).isDirectory();
  return /\.json$/i.test(path) && !isFolder ? path : undefined;
}

/** The file's fields, unless those that no flag replaces ask for more than the user has allowed. */
async function permitted(file: string, options: SetupOptions): Promise<Project> {
  const { project, folder } = await openProject(file, readUserFile);
  const reaches = await reachesOf(
    {
      ...project,
      ...(options.root && { root: undefined }),
      ...(options.allowNetwork && { allowNetwork: false }),
      allowHosts: project.allowHosts?.filter(
        (host) => !options.allowNetwork && !options.allowHost?.includes(host),
      ),
      serve: Object.fromEntries(
        Object.entries(project.serve ?? {}).filter(([address]) => !options.serve?.[address]),
      ),
      ...(options.machine && { machines: [] }),
      ...(options.storage && {
        scenarios: project.scenarios?.map((one) => ({ ...one, storage: undefined })),
      }),
      ...(givesInput(options) && { scenarios: [] }),
    },
    folder,
  );
  // `--root` is the user's own word on the folder, and `findGame` holds the game to it.
  const wishes = reaches.filter(({ kind }) => !(kind === 'folder' && options.root));
  if (wishes.length > 0 && !options.trust) {
    const list = wishes.map(({ wish }) => wish).join(', and to ');
    throw new InputError(`${file} asks to ${list}. If you agree, add --trust.`);
  }
  // Results and messages then name them as the user would.
  return withRelativePaths(project, process.cwd());
}

function withFlags(project: Project, options: SetupOptions): Project {
  const { root, allowNetwork, probe, ignore, seconds, timeout, machine, cap, explore } = options;
  const { minSpeed, maxSpeed, minFps, minLow, maxP99, maxLatency } = options;
  const budgets = given({ minSpeed, maxSpeed, minFps, minLow, maxP99, maxLatency });
  const isOwn = (name: string): boolean =>
    project.ownMachines?.some((pc) => pc.name === name) ?? false;
  return {
    ...project,
    ...given({ root, allowNetwork, ignore, seconds, timeout }),
    ...given({ probes: probe, caps: cap }),
    ...(machine && {
      ownMachines: project.ownMachines?.filter(({ name }) => machine.includes(name)),
    }),
    ...(machine && { machines: machine.filter((name) => !isOwn(name)) }),
    serve: { ...project.serve, ...options.serve },
    allowHosts: [...(project.allowHosts ?? []), ...(options.allowHost ?? [])],
    budgets: { ...project.budgets, ...budgets },
    scenarios: chosenScenarios(project, options).map((scenario) => ({
      ...scenario,
      ...given({
        seconds,
        explore,
        exploreSeconds: options.exploreSeconds,
        storage: options.storage,
      }),
    })),
  };
}

function chosenScenarios(
  { scenarios = [] }: Project,
  options: SetupOptions,
): NonNullable<Project['scenarios']> {
  const { scenario: names, press, click, act, input } = options;
  if (names && givesInput(options)) {
    throw new InputError('--scenario cannot be used with --press, --click, --act or --input.');
  }
  const unknown = names?.find((name) => !scenarios.some((one) => one.name === name));
  if (unknown !== undefined) {
    const known = scenarios.map(({ name }) => `"${name}"`).join(', ');
    const hint = known ? `The project has ${known}.` : 'Scenarios are named in a project file.';
    throw new InputError(`There is no scenario called "${unknown}". ${hint}`);
  }
  if (givesInput(options) || scenarios.length === 0)
    return [{ name: '', press, click, act, input }];
  return scenarios.filter(({ name }) => names?.includes(name) ?? true);
}

function givesInput({ press, click, act, input }: GameOptions): boolean {
  return Boolean(press || click || act || input);
}

function given<Fields extends object>(fields: Fields): Partial<Fields> {
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries) as Partial<Fields>;
}
