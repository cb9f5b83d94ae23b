import { checkSize } from '../../common/sizes.ts';
import { checkVersion, parseFields, readObject } from '../../common/versioned.ts';
import { type InputEvent, type InputScript, inputScriptSchema, withEvents } from './script.ts';

const VERSIONS = [1, 2];
export const MAX_INPUT_BYTES = 5_000_000;

export function readInputFile(name: string, bytes: Uint8Array): InputScript {
  checkSize(name, bytes.length, MAX_INPUT_BYTES);
  const { version, ...fields } = readObject(name, bytes);
  checkVersion(name, version, VERSIONS);
  return withEvents(parseFields(name, inputScriptSchema, fields), []);
}

/** Writes the oldest version that can hold the script, so that more releases can read it. */
export function writeInputFile(script: InputScript): string {
  const version = script.events.every(fitsVersion1) ? 1 : 2;
  return `${JSON.stringify({ version, ...script }, null, 2)}\n`;
}

/** Version 1 has the keys, the pointer and its left button. */
function fitsVersion1(event: InputEvent): boolean {
  return /^(key|pointer)/.test(event.type) && !('button' in event && event.button);
}
