import type { Recording } from '../evidence.ts';
import type { Coverage } from '../result.ts';
import { plural } from '../wording.ts';
import { blindSpots } from './doubts/unseen.ts';
import type { Runs } from './runs.ts';

const AS_SERVED =
  'The game breaks when its scripts are rewritten, so it was run as it is, and no line can be named.';

/** Says how much of the game the check saw. */
export function coverageOf(
  { evidence: { code }, footing }: Runs,
  recordings: Recording[],
  things: number,
  writes: number,
): Coverage {
  const ran = new Set(recordings.flatMap(({ state }) => state.flatMap((one) => one.ran)));
  const functions = code.ownFunctions.length;
  const functionsRun = code.ownFunctions.filter((id) => ran.has(id)).length;
  const crowded = new Set(
    recordings.flatMap(({ state }) =>
      state.flatMap(({ sampled }) => sampled.filter((site) => code.sites[site])),
    ),
  );
  const limits = [
    ...blindSpots(recordings),
    ...new Set(
      recordings.slice(0, 1).flatMap(({ drawn }) => drawn.flatMap(({ sampled }) => sampled)),
    ),
    ...(crowded.size > 0
      ? [
          `${plural(crowded.size, 'write')} ran for a crowd in each frame, whose members were followed in turns.`,
        ]
      : []),
    ...code.unread.map((script) => `No line can be named in ${script}.`),
    ...(footing.isRewritten ? [] : [AS_SERVED]),
  ];
  const followed = `Followed ${plural(things, 'moving thing')} and ${plural(writes, 'write')} to the game's state.`;
  const share = Math.round((100 * functionsRun) / functions);
  const own =
    functions > 0 && footing.isRewritten
      ? ` Of its own ${plural(functions, 'function')}, ${functionsRun} ran (${share}%).`
      : '';
  return { summary: followed + own, things, writes, functions, functionsRun, limits };
}
