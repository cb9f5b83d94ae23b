import { app } from 'electron';
import { loadSections, saveSection, sectionChanged } from '../../bridge/settings.ts';
import type { ServiceContext } from '../services.ts';

export function start({ settings, handle, deliver, notify }: ServiceContext): void {
  handle(loadSections, () => settings.all());
  handle(saveSection, (change) => settings.change(change, 'page'));
  settings.onChange((change, author) => {
    if (author === 'main') deliver(sectionChanged, change);
  });
  settings.onProblem((problem) => notify(problem, 'error'));

  app.once('will-quit', (event) => {
    event.preventDefault();
    // Electron ignores a quit that comes while it is still handling the cancelled one.
    void settings.flushed().then(() => setImmediate(() => app.quit()));
  });
}
