import { join } from 'node:path';
import { app } from 'electron';
import { readKept, setKeptAside, writeKept } from '../../bridge/kept.ts';
import { loadSections, saveSection, sectionChanged } from '../../bridge/settings.ts';
import type { ServiceContext } from '../services.ts';
import { FolderStorage } from './folder-storage.ts';

export function start({ settings, handle, deliver, notify }: ServiceContext): void {
  handle(loadSections, () => settings.all());
  handle(saveSection, (change) => settings.change(change, 'page'));
  settings.onChange((change, author) => {
    if (author === 'main') deliver(sectionChanged, change);
  });
  settings.onProblem((problem) => notify(problem, 'error'));

  const storage = new FolderStorage(join(app.getPath('userData'), 'kept'));
  handle(readKept, (name) => storage.read(name));
  handle(writeKept, ({ name, bytes }) => storage.write(name, bytes));
  handle(setKeptAside, (name) => storage.setAside(name));

  app.once('will-quit', (event) => {
    event.preventDefault();
    // Electron ignores a quit that comes while it is still handling the cancelled one.
    void Promise.all([settings.flushed(), storage.flushed()]).then(() =>
      setImmediate(() => app.quit()),
    );
  });
}
