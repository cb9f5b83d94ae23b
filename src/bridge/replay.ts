import { z } from 'zod';
import type { Progress } from '../measure/options.ts';
import type { Film } from '../replay/film.ts';
import { MAX_PANES, paneChoiceSchema } from '../replay/pane.ts';
import { rerunSchema } from '../replay/rerun.ts';
import { call, topic } from './channel.ts';
import { profileRequest } from './your-game.ts';

/** Its project has the one scenario to show. */
const filmRequest = profileRequest.omit({ maxFps: true }).extend({
  rerun: rerunSchema.partial({ input: true }),
  panes: z.array(paneChoiceSchema).min(1).max(MAX_PANES),
  /** Those that are filmed already count towards how many pictures the others need. */
  shown: z.array(paneChoiceSchema).max(MAX_PANES),
});
export type FilmRequest = z.output<typeof filmRequest>;

export interface Filmed {
  /** One for each pane. */
  films: Film[];
  input: NonNullable<FilmRequest['rerun']['input']>;
}

/** Stops any filming before it. One that is stopped gives nothing. */
export const filmPanes = call<FilmRequest, Filmed | undefined>('replay.film', filmRequest);
export const stopFilming = call<void, void>('replay.stop', z.void());
export const filmProgress = topic<Progress>('replay.progress');

/** Whether to send `livePicture`. */
export const watchLive = call<boolean, void>('replay.watch', z.boolean());
/** The game as a running check has just drawn it: a JPEG as a `data:` URL. */
export const livePicture = topic<string>('replay.live');
