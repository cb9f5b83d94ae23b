import type { Code, OwnFunction } from '../../measure/code/code.ts';
import type { Recording } from '../../measure/evidence.ts';
import type { UnreadKind } from '../../measure/instruments/state/unread.ts';
import type { Runs } from '../../measure/runs.ts';
import type { Coverage } from '../result.ts';
import { plural } from '../wording.ts';
import { blindSpots, describeUnfollowed } from './inconclusive/unseen.ts';

const AS_SERVED =
  'The game breaks when its scripts are rewritten, so it was run as it is, and no line can be named.';
const UNREAD: Record<UnreadKind, string> = {
  unpacked: 'No line can be named in code that the game unpacks by itself, with eval or a blob.',
  webassembly: 'No line can be named in WebAssembly.',
};

/** Says how much of the game the check saw. The first of `recordings` is the plain one at 60 Hz. */
export function coverageOf(
  { evidence: { code, explored }, mode }: Runs,
  recordings: Recording[],
  things: number,
  writes: number,
): Coverage {
  const ran = new Set(recordings.flatMap(({ state }) => state.flatMap((one) => one.ran)));
  const functions = code.ownFunctions.length;
  const functionsRun = code.ownFunctions.filter((id) => ran.has(id)).length;
  const limits = new Set([
    ...blindSpots(recordings),
    ...recordings.slice(0, 1).flatMap((base) => lesserLimits(base, code)),
    ...(explored?.limits ?? []),
    ...code.unread.map((script) => `No line can be named in ${script}.`),
    ...(mode.isRewritten ? [] : [AS_SERVED]),
  ]);
  const followed = `Followed ${plural(things, 'moving thing')} and ${plural(writes, 'write')} to the game's state.`;
  const own = `Of its own ${plural(functions, 'function')}, ${functionsRun} ran (${Math.round((100 * functionsRun) / functions)}%).`;
  const summary = functions > 0 && mode.isRewritten ? `${followed} ${own}` : followed;
  return {
    summary,
    things,
    writes,
    functions,
    functionsRun,
    neverRan: mode.isRewritten ? neverRan(code, ran) : [],
    limits: [...limits],
  };
}

function neverRan({ ownFunctions, functions }: Code, ran: Set<number>): OwnFunction[] {
  return ownFunctions
    .flatMap((id) => (ran.has(id) ? [] : (functions?.[id] ?? [])))
    .map((one) => ({ ...one, name: one.name || '(anonymous)' }))
    .sort(
      (a, b) =>
        Number(b.writesPerFrame) - Number(a.writesPerFrame) ||
        a.file.localeCompare(b.file) ||
        a.line - b.line,
    );
}

/** Those that do not stand in the way of a pass. */
function lesserLimits({ drawn, state, diagnostics }: Recording, { sites }: Code): string[] {
  const crowded = state.flatMap(({ sampled }) => sampled.filter((site) => sites[site])).length;
  return [
    ...drawn.flatMap(({ sampled, remarks = [] }) => [...sampled, ...remarks]),
    ...(crowded > 0
      ? [`For ${plural(crowded, 'write')}, the members of a crowd were followed in turns.`]
      : []),
    ...state.flatMap(({ unread }) => unread.map((kind) => UNREAD[kind])),
    ...(diagnostics.unrewritten ?? []).map((url) => `No line can be named in ${url}.`),
    ...diagnostics.unfollowed.map(describeUnfollowed),
    ...diagnostics.abandonedLoads.map((load) => `Time went on without waiting for ${load}.`),
  ];
}
