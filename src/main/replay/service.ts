import {
  filmPanes,
  filmProgress,
  livePicture,
  stopFilming,
  watchLive,
} from '../../bridge/replay.ts';
import type { Progress } from '../../measure/options.ts';
import type { ServiceContext } from '../services.ts';
import { LiveView } from './live-view.ts';

export function start({ window, handle, publish }: ServiceContext): void {
  let filming = new AbortController();
  const live = new LiveView((url) => publish(livePicture, url));
  // A page that has reloaded no longer waits for either.
  window.webContents.on('did-navigate', () => {
    filming.abort();
    live.isWatched = false;
  });
  handle(watchLive, (isWatched) => {
    live.isWatched = isWatched;
  });
  handle(stopFilming, () => filming.abort());
  handle(filmPanes, async (request) => {
    filming.abort();
    filming = new AbortController();
    const { signal } = filming;
    const onProgress = (progress: Progress): void => {
      if (!signal.aborted) publish(filmProgress, progress);
    };
    try {
      // Launch has no need of this code.
      const { film } = await import('./film.ts');
      return await film(request, { onProgress, signal });
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    }
  });
}
