import { joinDiagnostics } from '../game/diagnostics.ts';
import type { InputScript } from '../game/input.ts';
import { withinGame } from '../game/place.ts';
import { pagePlan } from '../game/plan.ts';
import { type BrowserSession, type Run, withRun } from '../game/run.ts';
import { noProblems } from '../game/traffic.ts';
import { GameStopped } from '../game/watchdog.ts';
import type { Codebase } from './code/codebase.ts';
import type { Recording } from './evidence.ts';
import { digestSchema } from './instruments/digest/digest.ts';
import { drawnSchema } from './instruments/drawn/track.ts';
import script from './instruments/main.ts?page-script';
import type { Instruments } from './instruments/settings.ts';
import { stateSchema } from './instruments/state/tally.ts';
import type { RunRequest } from './runs.ts';

/** How often a run that may end early is looked in on. */
const GLANCE_MS = 500;
/** Soon enough after the last input that few games are over, and late enough to show a gap. */
const PICTURE_AFTER_MS = 1500;

/** What every run of one check has in common. */
export interface Setting {
  session: BrowserSession;
  codebase: Codebase;
  input: InputScript;
  probes: string[];
  durationMs: number;
  pictures: boolean;
}

/** Makes one run. A game that hangs or crashes gives a recording that says so. */
export async function record(setting: Setting, request: RunRequest): Promise<Recording> {
  const { session, codebase, input, probes } = setting;
  const { page, display, dawdleMs = 0, isRewritten, alterInput } = request;
  const how = {
    script,
    plan: pagePlan(display, { dawdleMs, settings: instrumentsFor(request, probes) }),
    rewriter: isRewritten ? codebase : undefined,
    input: alterInput?.(input) ?? input,
  };
  let problems = noProblems();
  try {
    const recording = await withRun(
      { ...session, url: new URL(session.url).origin + page },
      how,
      (run) => {
        problems = run.problems;
        return playAndRead(run, setting, request);
      },
    );
    await resolvePlaces(codebase, recording, isRewritten);
    return recording;
  } catch (error) {
    if (session.signal.aborted || !(error instanceof GameStopped)) throw error;
    const readings = { drawn: [], state: [], digest: [] };
    return {
      ...readings,
      diagnostics: joinDiagnostics([]),
      problems,
      tookMs: 0,
      stopped: error.message,
    };
  }
}

/** Following what is drawn is also what spares a run from drawing it, so every run does that. */
export function instrumentsFor(
  { reads, changes, pixels, perFrameSalt }: RunRequest,
  probes: string[],
): Instruments {
  const digest = reads.includes('digest') ? { probes } : undefined;
  return {
    drawn: { probes, pixels },
    state: reads.includes('state'),
    digest,
    changes,
    perFrameSalt,
  };
}

async function playAndRead(
  run: Run,
  { session, input, durationMs, pictures }: Setting,
  { kind, changes, reads, isEnough }: RunRequest,
): Promise<Recording> {
  const startMs = performance.now();
  const atMs = Math.min(durationMs, (input.events.at(-1)?.atMs ?? 0) + PICTURE_AFTER_MS);
  const isPictured = pictures && kind === 'steady' && !changes?.length;
  const picture = isPictured ? { atMs, url: await run.photograph(atMs) } : undefined;
  while (run.nowMs < durationMs && !run.hasLeft) {
    await run.playUntil(isEnough ? Math.min(durationMs, run.nowMs + GLANCE_MS) : durationMs);
    if (isEnough?.(await run.ask('digest', digestSchema))) break;
  }
  const tookMs = performance.now() - startMs;
  const diagnostics = await run.diagnostics();
  return {
    drawn: reads.includes('drawn') ? await run.ask('drawn', drawnSchema) : [],
    state: await run.ask('state', stateSchema),
    digest: await run.ask('digest', digestSchema),
    diagnostics: {
      ...diagnostics,
      leftFor: diagnostics.leftFor && withinGame(diagnostics.leftFor, new URL(session.url).origin),
    },
    problems: { ...run.problems, dialogs: diagnostics.dialogs },
    picture,
    tookMs,
  };
}

export function resolvePlaces(
  codebase: Codebase,
  { state, drawn }: Recording,
  isRewritten: boolean,
): Promise<void> {
  const tallies = state.flatMap((one) => one.tallies);
  const found = {
    sites: tallies.map(({ site }) => site),
    callers: tallies.flatMap(({ callers }) => callers),
    places: drawn.flatMap(({ tracks }) => tracks.flatMap(({ stack }) => stack)),
  };
  return codebase.resolve(found, isRewritten);
}
