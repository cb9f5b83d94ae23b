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
import { stateSchema } from './instruments/state/tally.ts';
import type { Request } from './request.ts';

/** How often a run that may end early is looked in on. */
const GLANCE_MS = 500;

/** What every run of one check has in common. */
export interface Setting {
  session: BrowserSession;
  codebase: Codebase;
  input: InputScript;
  durationMs: number;
  pictures: boolean;
}

/** Makes one run. A game that hangs or crashes gives a recording that says so. */
export async function record(setting: Setting, request: Request): Promise<Recording> {
  const { session, codebase, input } = setting;
  const { page, display, instruments, dawdleMs, isRewritten, hasInput } = request;
  const how = {
    script,
    plan: pagePlan(display, { dawdleMs, settings: instruments }),
    rewriter: isRewritten ? codebase : undefined,
    input: hasInput ? input : { ...input, events: [] },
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

async function playAndRead(
  run: Run,
  { session, durationMs, pictures }: Setting,
  { pictureAtMs: atMs, isEnough, keepsDrawn }: Request,
): Promise<Recording> {
  const startMs = performance.now();
  const picture = pictures && atMs ? { atMs, url: await run.photograph(atMs) } : undefined;
  while (run.nowMs < durationMs && !run.hasLeft) {
    await run.playUntil(isEnough ? Math.min(durationMs, run.nowMs + GLANCE_MS) : durationMs);
    if (isEnough?.(await run.ask('digest', digestSchema))) break;
  }
  const tookMs = performance.now() - startMs;
  const diagnostics = await run.diagnostics();
  return {
    drawn: keepsDrawn ? await run.ask('drawn', drawnSchema) : [],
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
