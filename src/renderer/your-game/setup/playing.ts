import { type PlayRequest, playGame, playProgress } from '../../../bridge/your-game.ts';
import type { Played } from '../../../game/play.ts';
import { call, subscribe } from '../../platform/desktop.ts';
import { Kept } from '../../platform/kept.ts';
import { notify } from '../../ui/notices.ts';
import { KEPT_PLAY, type PlaySession } from './format.ts';
import { scenario, setRecording } from './scenarios.ts';
import { game, project, saved } from './state.ts';
import { leftStorage } from './storage.ts';

const kept = new Kept(KEPT_PLAY);

/**
 * Opens the game where the chosen scenario starts, until the user closes it. A recording goes to
 * that scenario, even if the game crashes or the app is killed meanwhile.
 */
export async function playScenario(
  how: Omit<PlayRequest, 'project' | 'projectPath'>,
): Promise<Played> {
  const { name, page, storage } = scenario.value;
  const { game, root, allowNetwork, allowHosts, serve } = project.value;
  let session: PlaySession = { game, scenario: name, page };
  const keep = ({ input, storage }: Played): void => {
    session = { ...session, storage, input: how.mode === 'recording' ? input : undefined };
    if (session.input || storage) void kept.save(session);
  };
  const unsubscribe = subscribe(playProgress, keep);
  try {
    const played = await call(playGame, {
      ...how,
      project: {
        game,
        root,
        allowNetwork,
        allowHosts,
        serve,
        scenarios: [{ name, page, storage }],
      },
      projectPath: saved.value?.file.path,
    });
    keep(played);
    return played;
  } finally {
    unsubscribe();
    settle(session);
  }
}

/** Takes up what was being played when the app last ended. */
export async function recoverPlay(): Promise<void> {
  const session = await kept.load();
  if (session?.game !== game.value) return;
  settle(session);
  if (session.input?.events.length) notify(`Recovered the recording of “${session.scenario}”.`);
}

function settle({ input, ...session }: PlaySession): void {
  if (session.game !== game.value) return;
  if (input?.events.length) setRecording(input, session.scenario);
  const { page, storage: items } = session;
  if (items) leftStorage.value = { game: session.game, page, items };
  // What an earlier play left stays on offer.
  const left = leftStorage.value;
  void kept.save(left && { ...session, game: left.game, page: left.page, storage: left.items });
}
