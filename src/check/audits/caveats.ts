import { InputError } from '../../common/input-error.ts';
import type { Problems } from '../../game/traffic.ts';
import type { Evidence, Recording } from '../../measure/evidence.ts';
import { describeFailedProbes, describeNeededRoot, LATE_INPUT } from '../../measure/notes.ts';
import type { Judgement } from '../result.ts';
import { plural } from '../wording.ts';
import { departure } from './inconclusive/cut-short.ts';

/** What a result says about the circumstances of its runs. */
export function caveats(
  evidence: Evidence,
  base: Recording | undefined,
  { verdict, unrepeatable }: Judgement,
  problems: Problems,
): string[] {
  const { input, seconds, play, stopped, neededRoot } = evidence;
  const leftFor = base?.diagnostics.leftFor;
  const all = [
    ...(evidence.outsideNotes ?? []),
    ...failedProbes(base, problems),
    leftFor &&
      verdict !== 'inconclusive' &&
      `${departure(leftFor, evidence)}, so the run ended there.`,
    verdict === 'dependent' && stopped && `${stopped} This is what the finished runs showed.`,
    verdict === 'independent' && play?.kind === 'watched' && play.summary,
    input.events.some(({ atMs }) => atMs > seconds * 1000) && LATE_INPUT,
    verdict !== 'inconclusive' &&
      unrepeatable > 0 &&
      `Left out ${plural(unrepeatable, 'thing')} that differed between two runs at 60 Hz.`,
    verdict !== 'inconclusive' && neededRoot && describeNeededRoot(neededRoot),
    verdict === 'inconclusive' &&
      problems.blocked.length > 0 &&
      'If the game needs what was blocked, answer it from a local file with --serve URL=FILE, or let its host through with --allow-host.',
  ];
  return all.filter((caveat): caveat is string => Boolean(caveat));
}

/** A probe that names nothing is bad input, unless the game failed to load. */
function failedProbes(
  base: Recording | undefined,
  { blocked, missing, errors }: Problems,
): string[] {
  const messages = base ? describeFailedProbes(base) : [];
  if (messages[0] && blocked.length + missing.length + errors.length === 0)
    throw new InputError(messages[0]);
  return messages;
}
