import { joinDiagnostics, type SoundShape } from '../game/diagnostics.ts';
import type { InputScript } from '../game/input.ts';
import { withinGame } from '../game/place.ts';
import { pagePlan } from '../game/plan.ts';
import { type BrowserSession, type Run, withRun } from '../game/run.ts';
import { noProblems } from '../game/traffic.ts';
import { GameStopped } from '../game/watchdog.ts';
import type { Codebase } from './code/codebase.ts';
import { placeOfError, withSource } from './code/errors.ts';
import type { Recording } from './evidence.ts';
import { digestSchema } from './instruments/digest/digest.ts';
import { drawnSchema } from './instruments/drawn/track.ts';
import { interruptionsSchema } from './instruments/interruptions/leap.ts';
import { loopsSchema } from './instruments/loops/second-loop.ts';
import script from './instruments/main.ts?page-script';
import type { Instruments } from './instruments/settings.ts';
import { stateSchema } from './instruments/state/tally.ts';
import type { RunRequest } from './runs.ts';

/** How often a run that may end early is looked in on. */
const POLL_MS = 500;

/** What every run of one check has in common. */
export interface Setting {
  session: BrowserSession;
  codebase: Codebase;
  input: InputScript;
  probes: string[];
  durationMs: number;
  /** Those of a run with the same input. */
  sounds?: SoundShape[] | undefined;
}

/** Makes one run. A game that hangs or crashes gives a recording that says so. */
export async function record(setting: Setting, request: RunRequest): Promise<Recording> {
  const { session, codebase, input, probes, sounds } = setting;
  const { page, display, realDelayMs = 0, isRewritten, alterInput } = request;
  const how = {
    script,
    plan: pagePlan(display, { realDelayMs, sounds, settings: instrumentsFor(request, probes) }),
    rewriter: isRewritten ? codebase : undefined,
    input: alterInput?.(input) ?? input,
  };
  let latest: Run | undefined;
  try {
    const recording = await withRun(
      { ...session, url: new URL(session.url).origin + page },
      how,
      (run) => {
        latest = run;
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
      problems: latest?.problems ?? noProblems(),
      tookMs: 0,
      stopped: error.message,
      stoppedAtMs: latest?.nowMs,
    };
  }
}

/** Following what is drawn is also what spares a run from drawing it, so every run does that. */
export function instrumentsFor(
  { kind, reads, changes, pixels, perFrameSalt, schedule }: RunRequest,
  probes: string[],
): Instruments {
  const digest = reads.includes('digest') ? { probes } : undefined;
  return {
    drawn: { probes, pixels },
    state: reads.includes('state'),
    digest,
    changes,
    perFrameSalt,
    forgetsRandom: kind === 'chance',
    loops: reads.includes('loops'),
    interruptions: schedule?.plan,
  };
}

async function playAndRead(
  run: Run,
  { session, durationMs: usualMs }: Setting,
  { reads, isEnough, schedule }: RunRequest,
): Promise<Recording> {
  const durationMs = schedule?.endMs ?? usualMs;
  const startMs = performance.now();
  while (run.nowMs < durationMs && !run.hasLeft) {
    await run.playUntil(isEnough ? Math.min(durationMs, run.nowMs + POLL_MS) : durationMs);
    if (isEnough?.(await run.ask('digest', digestSchema))) break;
  }
  const tookMs = performance.now() - startMs;
  const diagnostics = await run.diagnostics();
  return {
    drawn: reads.includes('drawn') ? await run.ask('drawn', drawnSchema) : [],
    state: await run.ask('state', stateSchema),
    digest: await run.ask('digest', digestSchema),
    ...(reads.includes('loops') && { loops: await run.ask('loops', loopsSchema) }),
    ...(schedule && { interruptions: await run.ask('interruptions', interruptionsSchema) }),
    diagnostics: {
      ...diagnostics,
      leftFor: diagnostics.leftFor && withinGame(diagnostics.leftFor, new URL(session.url).origin),
    },
    problems: { ...run.problems, dialogs: diagnostics.dialogs },
    tookMs,
  };
}

export async function resolvePlaces(
  codebase: Codebase,
  { state, drawn, problems, loops = [], interruptions = [] }: Recording,
  isRewritten: boolean,
): Promise<void> {
  const steps = [
    ...state.flatMap(({ tallies, chances = [] }) => [...tallies, ...chances]),
    ...interruptions.flatMap(({ stall, hidden }) => [...stall.leaps, ...hidden.leaps]),
  ];
  const quoted = [
    ...drawn.flatMap(({ fades = [] }) => fades),
    ...loops.flatMap(({ doubled }) => doubled),
  ];
  const found = {
    sites: [...steps, ...state.flatMap(({ calls = [] }) => calls)].map(({ site }) => site),
    callers: [...steps.flatMap(({ callers }) => callers), ...quoted.flatMap(({ stack }) => stack)],
    places: [
      ...drawn.flatMap(({ tracks }) => tracks.flatMap(({ stack }) => stack)),
      ...problems.errors.flatMap((error) => placeOfError(error) ?? []),
    ],
  };
  await codebase.resolve(found, isRewritten);
  problems.errors = [...new Set(problems.errors.map((error) => withSource(error, codebase.code)))];
}
