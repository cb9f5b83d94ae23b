import {
  checkProgress,
  chooseGame,
  type GameKind,
  playGame,
  runCheck,
  stopGame,
} from '../../bridge/check.ts';
import { DEFAULT_TIMEOUT_SECONDS } from '../../check/options.ts';
import { BASE_HZ } from '../../check/rates.ts';
import { checkReport } from '../../check/report.ts';
import { messageOf } from '../../common/input-error.ts';
import {
  type InputEvent,
  MAX_INPUT_BYTES,
  NO_INPUT,
  parseClick,
  parsePress,
  readInputFile,
  withEvents,
  writeInputFile,
} from '../../game/input.ts';
import { call, subscribe } from '../platform/desktop.ts';
import { openFile } from '../platform/files.ts';
import { attempt, notify } from '../ui/notices.ts';
import { saveText } from '../ui/saving.ts';
import * as state from './state.ts';

subscribe(checkProgress, (progress) => {
  if (state.activity.value?.kind === 'checking')
    state.activity.value = { kind: 'checking', ...progress };
});

let latestTurn = 0;

/** Shows `activity` while `work` runs. A newer activity takes over from an older one. */
async function during(activity: state.Activity, work: () => Promise<void>): Promise<void> {
  const turn = ++latestTurn;
  state.failure.value = undefined;
  state.activity.value = activity;
  try {
    await work();
  } catch (error) {
    if (turn === latestTurn) state.failure.value = messageOf(error);
  }
  if (turn === latestTurn) state.activity.value = undefined;
}

export function check(): Promise<void> {
  const listed = (text: string): string[] => (text.trim() ? [text.trim()] : []);
  // The verdict on one game must not stand beside the failure of another.
  if (state.result.value?.game !== state.target.value) state.result.value = undefined;
  return during({ kind: 'checking', step: `Running at ${BASE_HZ} Hz`, share: 0 }, async () => {
    const result = await call(runCheck, {
      target: state.target.value,
      input: withEvents(state.recording.value ?? NO_INPUT, typedInput(state.presses.value)),
      probes: listed(state.probe.value),
      ignore: listed(state.ignore.value),
      seconds: state.seconds.value ?? undefined,
      allowNetwork: state.allowNetwork.value,
      pictures: true,
      timeoutSeconds: DEFAULT_TIMEOUT_SECONDS,
    });
    if (result) state.result.value = result;
  });
}

function typedInput(text: string): InputEvent[] {
  const actions = text.split(/\s+/).filter(Boolean);
  return actions.flatMap((action) =>
    /^\d+,/.test(action) ? parseClick(action) : parsePress(action),
  );
}

export function checkTarget(target: string): Promise<void> {
  state.targetText.value = target;
  return check();
}

export async function chooseAndCheck(kind: GameKind): Promise<void> {
  const path = await call(chooseGame, kind);
  if (path) await checkTarget(path);
}

export function stop(): Promise<void> {
  return call(stopGame, undefined);
}

export function play(): Promise<void> {
  return during({ kind: 'playing' }, async () => {
    await call(playGame, {
      target: state.target.value,
      hz: state.playHz.value,
      machineId: state.playMachineId.value,
      allowNetwork: state.allowNetwork.value,
      isRecording: false,
    });
  });
}

export function record(): Promise<void> {
  const [target, allowNetwork] = [state.target.value, state.allowNetwork.value];
  return during({ kind: 'recording' }, async () => {
    const script = await call(playGame, { target, hz: BASE_HZ, allowNetwork, isRecording: true });
    if (script.events.length > 0) state.setRecording(script, target);
    else notify('No input was recorded.');
  });
}

export function openRecording(): Promise<void> {
  return attempt(async () => {
    const file = await openFile({
      label: 'Recorded input',
      extensions: ['json'],
      maxBytes: MAX_INPUT_BYTES,
    });
    if (file) state.setRecording(readInputFile(file.name, file.bytes));
  });
}

export async function saveRecording(): Promise<void> {
  const script = state.recording.value;
  if (script) await saveText('input.json', () => writeInputFile(script));
}

export async function saveReport(): Promise<void> {
  const result = state.result.value;
  if (result) await saveText('frame-rate-check.html', () => checkReport(result));
}
