import { z } from 'zod';
import { InputError, messageOf } from '../common/input-error.ts';
import { decodeText } from '../common/text.ts';
import { findKey } from './keys.ts';

const VERSION = 1;
export const MAX_INPUT_BYTES = 5_000_000;
export const MAX_INPUT_EVENTS = 5000;
/** The most game time that a check runs, and so the latest that input can come. */
export const MAX_SECONDS = 120;
/** Three frames at 30 Hz, so that a game which polls its keys sees the press at every rate. */
const TAP_MS = 100;

const atMs = z
  .number()
  .min(0)
  .max(MAX_SECONDS * 1000);
const pixels = z.number().min(-10_000).max(10_000);
const side = z.int().min(100).max(4096);

export const inputEventSchema = z.discriminatedUnion('type', [
  z.object({
    atMs,
    type: z.enum(['keydown', 'keyup']),
    key: z.string().refine(findKey, 'this is not the name of a key'),
  }),
  z.object({
    atMs,
    type: z.enum(['pointerdown', 'pointerup', 'pointermove']),
    x: pixels,
    y: pixels,
  }),
]);
export type InputEvent = z.infer<typeof inputEventSchema>;

export const inputScriptSchema = z.object({
  /** The size of the page, which decides what a click lands on. */
  viewport: z.object({ width: side, height: side }).default({ width: 1280, height: 720 }),
  events: z.array(inputEventSchema).max(MAX_INPUT_EVENTS),
});
export type InputScript = z.infer<typeof inputScriptSchema>;

export const NO_INPUT: InputScript = inputScriptSchema.parse({ events: [] });

/** Reads `Space@1s`, or `ArrowRight@1s-2.5s` to hold the key down. */
export function parsePress(text: string): InputEvent[] {
  const [name, downMs, upMs] = splitAction(text, 'Space@1s or ArrowRight@1s-3s');
  const key = findKey(name)?.code;
  if (!key) {
    throw new InputError(
      `"${name}" is not a key. Use a name such as Space, Enter, ArrowLeft or W.`,
    );
  }
  return [
    { atMs: downMs, type: 'keydown', key },
    { atMs: upMs, type: 'keyup', key },
  ];
}

/** Reads `640,360@1s`, or `640,360@1s-2s` to hold the button down. */
export function parseClick(text: string): InputEvent[] {
  const [place, downMs, upMs] = splitAction(text, '640,360@1s');
  const [, x, y] = /^(\d{1,4})\s*,\s*(\d{1,4})$/.exec(place) ?? [];
  if (!x || !y) throw new InputError(`"${place}" is not a place. Give pixels, such as 640,360.`);
  const at = { x: Number(x), y: Number(y) };
  return [
    { atMs: downMs, type: 'pointermove', ...at },
    { atMs: downMs, type: 'pointerdown', ...at },
    { atMs: upMs, type: 'pointerup', ...at },
  ];
}

function splitAction(text: string, example: string): [string, number, number] {
  const parts = /^(.+)@(\d*\.?\d+)(m?s)?(?:-(\d*\.?\d+)(m?s)?)?$/.exec(text.trim());
  if (!parts) throw new InputError(`"${text}" should read like ${example}.`);
  const [, what = '', from = '', fromUnit, to, toUnit] = parts;
  const toMs = (value: string, unit?: string): number => Number(value) * (unit === 'ms' ? 1 : 1000);
  const downMs = toMs(from, fromUnit ?? toUnit);
  const upMs = to ? toMs(to, toUnit ?? fromUnit) : downMs + TAP_MS;
  if (upMs <= downMs) throw new InputError(`"${text}" must end after it starts.`);
  if (upMs > MAX_SECONDS * 1000) {
    throw new InputError(
      `"${text}" is past the limit of ${MAX_SECONDS} s. A time without a unit is in seconds.`,
    );
  }
  return [what.trim(), downMs, upMs];
}

/** Adds events to a script, keeping it in order of time. */
export function withEvents(script: InputScript, events: InputEvent[]): InputScript {
  return { ...script, events: [...script.events, ...events].sort((a, b) => a.atMs - b.atMs) };
}

export function readInputFile(name: string, bytes: Uint8Array): InputScript {
  let json: unknown;
  try {
    json = JSON.parse(decodeText(bytes));
  } catch (error) {
    throw new InputError(`${name} is not JSON: ${messageOf(error)}`);
  }
  const version = z.object({ version: z.int().positive() }).safeParse(json).data?.version;
  if (!version) throw new InputError(`${name} is not an input file: it has no "version".`);
  if (version > VERSION) {
    throw new InputError(`${name} has version ${version}, which needs a newer LoopLab.`);
  }
  const { data, error } = inputScriptSchema.safeParse(json);
  if (data) return withEvents(data, []);
  const [issue] = error.issues;
  throw new InputError(`${name}: ${z.core.toDotPath(issue?.path ?? [])}: ${issue?.message}.`);
}

export function writeInputFile(script: InputScript): string {
  return `${JSON.stringify({ version: VERSION, ...script }, null, 2)}\n`;
}
