import type { ProfileRequest } from '../../bridge/your-game.ts';
import { isSame } from '../../common/is-same.ts';
import type { PcRun } from '../../replay/on-pc.ts';

type ProfileKey = Pick<ProfileRequest, 'project' | 'maxFps'>;

/** Those of the latest profile, so that its replay shows the very frames that it timed. */
let latest: { asked: ProfileKey; runs: ReadonlyMap<string, PcRun> } | undefined;

export function keepPcRuns(asked: ProfileKey, runs: ReadonlyMap<string, PcRun>): void {
  latest = { asked, runs };
}

export function keptPcRun(asked: ProfileKey, pcId: string): PcRun | undefined {
  return latest && isSame(latest.asked, asked) ? latest.runs.get(pcId) : undefined;
}
