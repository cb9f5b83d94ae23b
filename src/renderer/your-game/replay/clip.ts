import { dataUrlOf } from '../../../replay/clip/data-url.ts';
import type { ClipFormat } from '../../../replay/clip/format.ts';
import type { Film } from '../../../replay/film.ts';
import { type ReportClip, reportClipOf } from '../../../report/clip.ts';
import type { Replay } from './replay.ts';

export interface ClipRequest {
  films: Film[];
  format: ClipFormat;
}
export type ClipReply = { share: number } | { clip: Blob } | { failure: string };

/** Encodes on a thread of its own, since a GIF would hold the window up for seconds. */
export function makeClip(request: ClipRequest, onShare?: (share: number) => void): Promise<Blob> {
  const worker = new Worker(new URL('./clip.worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Blob>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<ClipReply>) => {
      if ('share' in data) onShare?.(data.share);
      else if ('clip' in data) resolve(data.clip);
      else reject(new Error(data.failure));
    };
    worker.onerror = (event) => reject(new Error(event.message || 'The worker could not start.'));
    worker.postMessage(request);
  }).finally(() => worker.terminate());
}

/** Of the panes that have been filmed, once any filming is over. */
export async function reportClip(replay: Replay | undefined): Promise<ReportClip | undefined> {
  await replay?.filming;
  const films = replay?.films.peek().filter((film) => film !== undefined) ?? [];
  if (films.length === 0) return undefined;
  return reportClipOf(films, await dataUrlOf(await makeClip({ films, format: 'webm' })));
}
