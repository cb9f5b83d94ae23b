import { readScenarioInput } from '../../../bridge/project.ts';
import {
  type InputScript,
  MAX_INPUT_BYTES,
  readInputFile,
  writeInputFile,
} from '../../../game/input.ts';
import { BASE_HZ } from '../../../measure/rates.ts';
import { call } from '../../platform/desktop.ts';
import { openFile } from '../../platform/files.ts';
import { attempt, notify } from '../../ui/notices.ts';
import { saveText } from '../../ui/saving.ts';
import { during } from '../activity.ts';
import { playScenario } from './playing.ts';
import { scenario, setRecording } from './scenarios.ts';
import { game } from './state.ts';

export function record(): Promise<void> {
  return during({ kind: 'recording' }, async () => {
    const { input, cutShort } = await playScenario({ hz: BASE_HZ, mode: 'recording' });
    if (input.events.length === 0) notify('No input was recorded.');
    // As an error it stays, for a player who is still looking at where the game was.
    if (cutShort) notify(`The recording ended because ${cutShort}.`, 'error');
  });
}

export function openRecording(): Promise<void> {
  return attempt(async () => {
    const file = await openFile({
      label: 'Recorded input',
      extensions: ['json'],
      maxBytes: MAX_INPUT_BYTES,
    });
    if (file) setRecording(readInputFile(file.name, file.bytes));
  });
}

/** Saves `script`, or else all the input of the chosen scenario. */
export async function saveInput(script?: InputScript): Promise<void> {
  const alone = { game: game.value, scenarios: [scenario.value] };
  await saveText('input.json', async () =>
    writeInputFile(script ?? (await call(readScenarioInput, alone))),
  );
}
