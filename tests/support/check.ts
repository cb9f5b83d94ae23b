// Checks a game with no browser: the real rewriting, instruments and audits, around a plain script.
// The script sets up, and its `frame(dt, nowMs)` shows things with `dot(x, y)` and `write(text)`.
import { runInNewContext } from 'node:vm';
import { vi } from 'vitest';
import { audit } from '../../src/check/audits/index.ts';
import { gather } from '../../src/check/gather.ts';
import { joinDiagnostics } from '../../src/game/diagnostics.ts';
import { DisplayRefreshes } from '../../src/game/display.ts';
import { NO_INPUT } from '../../src/game/input.ts';
import { noProblems } from '../../src/game/traffic.ts';
import { Codebase } from '../../src/measure/code/codebase.ts';
import { sumText } from '../../src/measure/instruments/digest/kinds.ts';
import { Sums } from '../../src/measure/instruments/digest/sums.ts';
import { Recorder } from '../../src/measure/instruments/drawn/recorder.ts';
import { PIXEL_GRAIN, sortOf } from '../../src/measure/instruments/drawn/sighting.ts';
import { followInterruptions } from '../../src/measure/instruments/interruptions/index.ts';
import { Hooks } from '../../src/measure/instruments/state/hooks.ts';
import { countTurns, followState, makeChanges } from '../../src/measure/instruments/state/index.ts';
import { HOOKS } from '../../src/measure/instruments/state/marks.ts';
import { instrumentsFor, resolvePlaces } from '../../src/measure/record.ts';
import { createRandom } from '../../src/scenes/random.ts';

const ORIGIN = 'http://game.invalid';

// Vitest would pass each of the instruments' many stacks through its source maps.
Error.prepareStackTrace = undefined;

export async function checkScript(source, options = {}) {
  return audit(await evidenceOf(source, options)).result;
}

/** The key of the first run of `evidence` that has these fields of a `RunIdentity`. */
export function keyIn({ runs }, fields) {
  const fits = (run) => Object.entries(fields).every(([name, value]) => run[name] === value);
  return Object.keys(runs).find((key) => fits(JSON.parse(key)));
}

/** An `engine` is loaded first, from a package. `options` are fields of the evidence. */
export async function evidenceOf(
  source,
  { engine = '', original = undefined, ...options } = {},
  disturb = (_recording) => {},
) {
  vi.stubGlobal('location', { origin: ORIGIN });
  const codebase = new Codebase(ORIGIN, async () => undefined);
  const files = { 'node_modules/engine.js': engine, 'game.js': source };
  const evidence = {
    ...{ game: 'game', page: '/', input: NO_INPUT, seconds: 3, probes: [], ignore: [], runs: {} },
    ...{ code: codebase.code, tookMs: { exploring: 0, checking: 0 }, wantsRemainder: true },
    ...options,
  };
  const record = async (request) => {
    const scripts = [];
    for (const [file, text] of Object.entries(files)) {
      const served = { url: `${ORIGIN}/${file}`, read: async () => Buffer.from(text) };
      scripts.push([served.url, request.isRewritten ? await codebase.rewrite(served) : text]);
    }
    const recording = play(scripts, request, evidence);
    disturb(recording);
    await resolvePlaces(codebase, recording, request.isRewritten);
    return recording;
  };
  await gather(evidence, record, () => undefined, original);
  return evidence;
}

function play(scripts, request, { seconds, input: given }) {
  const { display, reads, alterInput, schedule } = request;
  const [instruments, input] = [instrumentsFor(request, []), alterInput?.(given) ?? given];
  const clock = { nowMs: 0 };
  const answers = {};
  const answer = (question, read) => Object.assign(answers, { [question]: read });
  const ask = (question) => (answers[question] ? [answers[question]()] : []);
  const session = { clock, beforeFrame: [], afterTurn: [], answer };
  const [hooks, sums, recorder] = [new Hooks(), new Sums(clock), new Recorder(clock)];
  countTurns(session, hooks);
  if (instruments.state) followState(session, hooks, new Set());
  if (instruments.changes) makeChanges(session, hooks, instruments.changes);

  if (schedule) followInterruptions(session, hooks, instruments.interruptions);
  const spells = schedule ? [schedule.stall, schedule.hidden] : [];

  let random = createRandom(1 + (request.perFrameSalt ?? 0));
  const sorts = {};
  const world = {
    hooks,
    random: () => random(),
    isPressed: () => input.events.some(({ atMs }) => atMs <= clock.nowMs),
    presses: () =>
      input.events.filter(({ type, atMs }) => type === 'keydown' && atMs <= clock.nowMs).length,
    sound: (name) => recorder.signals.count('sound', name),
    dot(x, y = 0, kind = 'dot') {
      sums.add('dot', [x, y]);
      sorts[kind] ??= sortOf(kind, PIXEL_GRAIN, { position: 2 });
      Object.assign(recorder.surfaceOf(clock).layer(sorts[kind]).add('', 0, 0).values, [x, y]);
    },
    write(text) {
      recorder.signals.show(text);
      sumText(sums, text);
    },
  };
  // A context's globals are far slower than its constants.
  runInNewContext(`const ${HOOKS} = hooks`, world);
  for (const [filename, code] of scripts) runInNewContext(String(code), world, { filename });

  const refreshes = new DisplayRefreshes(display);
  while (refreshes.nextMs < (schedule?.controls[0].atMs ?? seconds * 1000)) {
    const { nextMs } = refreshes;
    refreshes.advanceTo(nextMs);
    if (spells.some(({ atMs, durationMs }) => nextMs >= atMs && nextMs < atMs + durationMs))
      continue;
    const elapsedMs = nextMs - clock.nowMs;
    Object.assign(clock, { nowMs: nextMs, turnStartMs: nextMs });
    if (instruments.forgetsRandom) random = createRandom(Math.round(nextMs));
    for (const listener of session.beforeFrame) listener(elapsedMs);
    world.frame(elapsedMs / 1000, clock.nowMs);
    for (const listener of session.afterTurn) listener({ isFrame: true });
    recorder.endPictures();
  }
  const drawn = { ...recorder.report(), failedProbes: [] };
  return {
    drawn: reads.includes('drawn') ? [drawn] : [],
    state: ask('state'),
    interruptions: ask('interruptions'),
    loops: [],
    digest: instruments.digest ? [{ sums: sums.read() }] : [],
    diagnostics: joinDiagnostics([]),
    problems: noProblems(),
    tookMs: 0,
  };
}
