import { resolve } from 'node:path';
import {
  chooseServedFile,
  gameChanged,
  hasFileChanged,
  readProjectFile,
  readScenarioInput,
  saveProjectFile,
  stampFiles,
  type WatchRequest,
  watchFiles,
} from '../../bridge/project.ts';
import { messageOf } from '../../common/input-error.ts';
import { NO_INPUT } from '../../game/input.ts';
import { PROJECT_FILE_NAME } from '../../game/project/file.ts';
import { scenariosOf } from '../../game/project/setup.ts';
import { askToOpen, askToSave } from '../files/dialogs.ts';
import { remember } from '../files/recent.ts';
import type { ServiceContext } from '../services.ts';
import { hasChanged, homeFor, offerProject, storeProject } from './file.ts';
import { stampOf } from './stamp.ts';

export function start(context: ServiceContext): void {
  const { handle, settings } = context;
  answerWatching(context);
  handle(readProjectFile, async (typed) => {
    const offer = await offerProject(resolve(typed));
    remember(settings, offer.file.path);
    return offer;
  });
  handle(hasFileChanged, hasChanged);
  handle(chooseServedFile, async () => (await askToOpen(context, { properties: ['openFile'] }))[0]);
  handle(stampFiles, (project) => stampOf(project));
  handle(readScenarioInput, async (project) => (await scenariosOf(project))[0]?.input ?? NO_INPUT);

  handle(saveProjectFile, async ({ project, file }) => {
    const path =
      file && !(await hasChanged(file))
        ? file.path
        : await askToSave(context, file?.path ?? PROJECT_FILE_NAME, homeFor(project, file));
    if (!path) return undefined;
    const saved = await storeProject(path, project);
    remember(settings, path);
    return saved;
  });
}

function answerWatching({ window, handle, publish, notify }: ServiceContext): void {
  /** The function that ends the latest watch, once that has started. */
  let watching: Promise<(() => unknown) | undefined> = Promise.resolve(undefined);
  const replaceWatch = (request: WatchRequest | undefined): Promise<unknown> => {
    const started = watching.then(async (end) => {
      await end?.();
      if (!request) return undefined;
      const { watchTarget } = await import('./watch.ts');
      return watchTarget(request, {
        onChanging: () => publish(gameChanged, 'changing'),
        onRebuilt: () => publish(gameChanged, 'rebuilt'),
        onError: (error) => notify(`Watching may miss a rebuild: ${messageOf(error)}`, 'error'),
      });
    });
    watching = started.catch(() => undefined);
    return started;
  };
  handle(watchFiles, async (request) => void (await replaceWatch(request)));
  window.webContents.on('did-navigate', () => void replaceWatch(undefined));
}
