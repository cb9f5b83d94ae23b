import type { PlayRequest } from '../../bridge/your-game.ts';
import { during } from './activity.ts';
import { ownPcs } from './setup/own-pcs.ts';
import { playScenario } from './setup/playing.ts';
import { choices } from './setup/state.ts';

/** At full speed, on a display of the chosen rate. */
export function play(mode: 'plain' | 'repaired'): Promise<void> {
  return open({ mode });
}

export function playAsPc(
  id: string,
  profile: Pick<PlayRequest, 'maxFps' | 'here'> = {},
): Promise<void> {
  const ownPc = ownPcs.value.find((pc) => pc.id === id);
  return open({ mode: 'plain', ...(ownPc ? { ownPc } : { machineId: id }), ...profile });
}

function open(how: Partial<PlayRequest> & Pick<PlayRequest, 'mode'>): Promise<void> {
  return during({ kind: 'playing' }, async () => {
    await playScenario({ hz: choices.value.playHz, ...how });
  });
}
