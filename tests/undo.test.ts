// Random edits and undos on each screen, through the functions that its controls call.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { readCapture } from '../src/captures/index.ts';
import { readExperiment } from '../src/lab/files/experiment-file.ts';
import { machineSchema } from '../src/lab/machine.ts';
import { pcFromCapture } from '../src/lab/recorded.ts';
import { MODEL_NAMES, PRESETS } from '../src/loop/index.ts';
import * as compare from '../src/renderer/compare/edits.ts';
import { chosen, laneIndex, ownPcs, savedPcs } from '../src/renderer/compare/state.ts';
import * as live from '../src/renderer/live/state.ts';
import * as power from '../src/renderer/power/settings.ts';
import { notices } from '../src/renderer/ui/notices.ts';
import { edit, redo, setUndoScreen, undo } from '../src/renderer/undo/history.ts';
import { revised } from '../src/renderer/undo/revisions.ts';
import * as opening from '../src/renderer/your-game/setup/opening.ts';
import * as scenarios from '../src/renderer/your-game/setup/scenarios.ts';
import * as setup from '../src/renderer/your-game/setup/state.ts';
import * as verdict from '../src/renderer/your-game/timing/verdict.ts';

vi.mock('../src/renderer/platform/browser-settings.ts');

const EXPERIMENT = readExperiment('a.json', readFileSync('tests/formats/experiment-v1.json'));
const CAPTURE = readCapture('run.csv', readFileSync('tests/formats/recording-v1.csv'));
const RECORDED = pcFromCapture('', CAPTURE, CAPTURE.streams[0]);

/** A number that no edit has used yet, so that each edit changes something. */
let serial = 0;
const fresh = () => ++serial;
const pick = (list, n) => list[n % list.length];
const other = (list, now, n) =>
  pick(
    list.filter((one) => one !== now),
    n,
  );
const withPc = (n, use) => ownPcs.value.length > 0 && use(pick(ownPcs.value, n));
const inLane = (change) => (n) => {
  chosen.laneIndex.value = n % chosen.lanes.value.length;
  change(n);
};
const inScenario = (change) => (n) => {
  setup.choose({ scenarioIndex: n % scenarios.scenarios.value.length });
  change(n);
};

/** Lanes have no names, so each new one gets a tag, in the step that makes it. */
const tagging = (change) => (n) =>
  edit('Tagged.', () => {
    change(n);
    const isNew = ({ tag }, index, all) => !tag || all.findIndex((one) => one.tag === tag) < index;
    if (!chosen.lanes.value.some(isNew)) return;
    chosen.lanes.value = chosen.lanes.value.map((lane, index, all) =>
      isNew(lane, index, all) ? revised(lane, { tag: fresh() }) : lane,
    );
  });

function retype(target) {
  const before = setup.project.value;
  opening.retypeGame(target);
  opening.settleRetyping(before);
}

/** Each screen's state, its edits, and `things`: all that the user has set up, by name. */
const SCREENS = {
  Live: {
    state: [live.live, live.load],
    things: () => ({ live: live.live.value, load: live.load.value }),
    edits: [
      (n) => live.chooseModel(other(MODEL_NAMES, live.live.value.model, n)),
      (n) => live.choosePreset(pick(Object.keys(PRESETS), n)),
      (n) => live.chooseScene(pick(['range', 'jumper', 'pit'], n)),
      (n) => live.changeLive({ [pick(['tickRate', 'maxFps', 'maxDeltaMs'], n)]: fresh() }),
      (n) => live.changeLive({ pacer: pick(['display', 'eco', 'precise'], n) }),
      (n) => live.changeLoad({ [pick(['updateMs', 'hitchMs'], n)]: fresh() }),
      () => live.clearLoad(),
    ],
  },
  Compare: {
    state: [savedPcs, ...Object.values(chosen)],
    prepare: tagging(() => {}),
    things: () => {
      const { costs, options, origin, ...run } = chosen.conditions.value;
      const lanes = chosen.lanes.value.map(({ options, ...lane }) => [
        `lane ${lane.tag}`,
        { ...lane, ...options },
      ]);
      return {
        [`experiment ${origin}`]: { ...run, ...costs, ...options },
        capture: { name: chosen.capture.value?.fileName },
        ...Object.fromEntries(lanes),
        ...Object.fromEntries(ownPcs.value.map(({ id, name }) => [id, { name }])),
      };
    },
    order: () => chosen.lanes.value.map(({ tag }) => tag),
    edits: [
      inLane(tagging(() => chosen.lanes.value.length < 6 && compare.addLane())),
      inLane(() => chosen.lanes.value.length > 1 && compare.removeLane()),
      inLane((n) => {
        const { loop } = chosen.lanes.value[laneIndex.value];
        compare.replaceLoop({ loop: other(MODEL_NAMES, loop, n) });
      }),
      inLane((n) => withPc(n, ({ id }) => compare.changeLane({ machine: id }))),
      inLane((n) => compare.changeLaneOptions({ [pick(['maxFps', 'tickRate'], n)]: fresh() })),
      () => compare.changeSetting({ seed: 100 + fresh() }),
      () => compare.changeOptions({ maxFps: 100 + fresh() }),
      () => compare.changeCosts({ updateMs: 100 + fresh() }),
      (n) => withPc(n, ({ id }) => compare.changeCosts({ measuredOn: id })),
      () => compare.addMachine(machineSchema.parse({ name: `PC ${fresh()}` })),
      () => compare.addMachine({ ...RECORDED, name: `Capture ${fresh()}` }),
      (n) => withPc(n, compare.removeMachine),
      (n) =>
        withPc(n, (pc) => pc.frameTimesMs || compare.replaceMachine({ ...pc, name: `${fresh()}` })),
      tagging(() => compare.watchEveryModel({ id: 'office', name: 'Office PC' })),
      tagging(() =>
        compare.loadExperiment('a.json', { ...structuredClone(EXPERIMENT), origin: fresh() }),
      ),
      () => compare.showCapture({ ...CAPTURE, fileName: `${fresh()}.csv` }),
      () => compare.closeCapture(CAPTURE),
    ],
  },
  Power: {
    state: [power.powerSettings],
    things: () => ({ power: power.powerSettings.value }),
    edits: [
      (n) => power.changePower({ mode: pick(['balanced', 'battery-saver', 'custom'], n) }),
      (n) => power.changePolicy({ [pick(['mainsFps', 'batteryFps', 'hotFps'], n)]: fresh() }),
      () => power.changePower({ keepAwake: !power.powerSettings.value.keepAwake }),
      () => power.changePower({ sweepCaps: [100 + fresh()] }),
    ],
  },
  'Your game': {
    state: [setup.project, setup.saved, setup.choices],
    prepare: () => {
      setup.project.value = { game: 'first', scenarios: [{ name: 'a', seconds: fresh() }] };
    },
    // A scenario can be renamed, so it goes by its length, which no edit here changes.
    things: () => {
      const { scenarios = [], accept = [], game, allowNetwork, ...rest } = setup.project.value;
      const { playHz, maxFps } = setup.choices.value;
      const project = `project ${rest.$schema}`;
      return {
        choices: { playHz, maxFps },
        [project]: { ...rest },
        [`${project}/${game}`]: { game, allowNetwork },
        ...Object.fromEntries(scenarios.map((one) => [`${project}/scenario ${one.seconds}`, one])),
        ...Object.fromEntries(accept.map((one) => [`${project}/line ${one.code}`, one])),
      };
    },
    order: () => scenarios.scenarios.value.map(({ seconds }) => seconds),
    edits: [
      () => scenarios.addScenario({ name: `${fresh()}`, seconds: fresh() }),
      inScenario(() => scenarios.scenarios.value.length > 1 && scenarios.removeScenario()),
      inScenario(() => scenarios.editScenario({ name: `${fresh()}` })),
      inScenario(() => scenarios.setTypedActions([`Space@${fresh()}ms`])),
      inScenario(() =>
        scenarios.setRecording({ events: [{ type: 'keydown', key: 'a', atMs: fresh() }] }),
      ),
      inScenario(() => scenarios.scenario.value.recorded && scenarios.forgetRecording()),
      () => setup.editProject({ timeout: fresh() }),
      () => setup.editProject({ allowNetwork: true }),
      () => setup.choose({ playHz: 200 + fresh() }),
      () => {
        const entry = { file: 'a.js', code: `${fresh()}`, reason: 'Why' };
        setup.editProject({ accept: [...(verdict.acceptances.value ?? []), entry] });
      },
      () => verdict.acceptances.value?.length && verdict.giveReason(0, `${fresh()}`),
      (n) =>
        verdict.acceptances.value?.length && verdict.takeBack(pick(verdict.acceptances.value, n)),
      () => retype(`typed ${fresh()}`),
      () => {
        const scenarios = [{ name: 'a', seconds: fresh() }];
        const project = { $schema: `${fresh()}`, game: 'theirs', scenarios };
        opening.adopt({ file: { path: `${fresh()}.json` }, project }, project);
      },
    ],
  },
};

/** Every field of every thing, as `thing: field`. */
function fieldsOf(things) {
  const fields = Object.entries(things).flatMap(([thing, value]) =>
    Object.entries(value).map(([name, field]) => [`${thing}: ${name}`, JSON.stringify(field)]),
  );
  return Object.fromEntries(fields.filter(([, text]) => text !== undefined));
}

const differences = (a, b) => Object.keys({ ...a, ...b }).filter((path) => a[path] !== b[path]);
const offered = (label) => notices.value.find(({ action }) => action?.label === label);
let runs = 0;

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

describe.each(Object.entries(SCREENS))('%s', (_name, { state, prepare, things, order, edits }) => {
  const defaults = state.map(({ value }) => value);
  const look = () => fieldsOf(things());
  const anEdit = fc.tuple(fc.nat(edits.length - 1), fc.nat(59));
  const make = ([kind, n]) => edits[kind](n);
  const start = () => {
    serial = 0;
    state.forEach((part, index) => {
      part.value = defaults[index];
    });
    prepare?.(0);
    notices.value = [];
    setUndoScreen(`run ${++runs}`);
  };

  test('each edit is one step, which the keys undo and redo exactly', () => {
    const action = fc.oneof(anEdit, anEdit, fc.constantFrom('undo', 'redo'));
    const property = fc.property(fc.array(action, { maxLength: 30, size: 'max' }), (actions) => {
      start();
      let [past, future] = [[], []];
      for (const action of actions) {
        const before = look();
        if (action === 'undo' || action === 'redo') {
          const [from, to] = action === 'undo' ? [past, future] : [future, past];
          if (from.length > 0) to.push(before);
          (action === 'undo' ? undo : redo)();
          expect(look()).toEqual(from.pop() ?? before);
        } else {
          make(action);
          if (differences(before, look()).length > 0) [past, future] = [[...past, before], []];
        }
      }
    });
    fc.assert(property, { numRuns: 200 });
  });

  test("a notice's Undo takes back its own edit, and nothing that was done since", () => {
    let outOfOrder = 0;
    const property = fc.property(fc.array(anEdit, { maxLength: 14, size: 'max' }), (all) => {
      start();
      const first = look();
      let own = null;
      for (const one of all) {
        const [before, thingsBefore, notice] = [look(), things(), offered('Undo')];
        make(one);
        if (offered('Undo') === notice) {
          for (const path of differences(before, look())) own?.touchedSince.add(path);
        } else {
          const made = Object.keys(things()).filter((thing) => !(thing in thingsBefore));
          own = { before, after: look(), made, touchedSince: new Set() };
        }
      }
      if (!own) return;

      const now = look();
      offered('Undo').action.run();
      if (notices.value.some(({ text }) => text.includes('cannot be undone yet'))) {
        expect(look()).toEqual(now);
        return;
      }
      // What the edit made goes, with whatever was done to it.
      const isMade = (path) => own.made.some((thing) => /^[:/]/.test(path.split(thing)[1] ?? ''));
      const expected = { ...now };
      for (const path of differences(own.before, own.after)) {
        if (now[path] === own.after[path]) expected[path] = own.before[path];
      }
      for (const path of Object.keys(now).filter(isMade)) expected[path] = undefined;
      expect(look()).toEqual(expected);
      expect(order?.() ?? []).toEqual(order?.().toSorted((a, b) => a - b) ?? []);
      if (own.touchedSince.size > 0) outOfOrder++;

      for (const _edit of all) undo();
      expect(look()).toEqual(first);
    });
    fc.assert(property, { numRuns: 300 });
    expect(outOfOrder).toBeGreaterThan(20);
  });
});
