import { decodeText } from '../common/text.ts';
import { isPerfettoTrace } from './formats/chrome-trace/perfetto/index.ts';
import { START_BYTES } from './source.ts';

/** Under one of these, JSON with a number to a line could pass for a column of frame times. */
const COMMENTS_OR_FENCE = /^\s*((\/\/|```).*[\r\n]\s*)*/;
const JSON_START = /^(\{\s*["}]|\[\s*[{\]])/;
/** What CapFrameX, Chrome's traces and Firefox's profiles start with, and no file of LoopLab's has. */
const CAPTURE_KEY = /"(runs|info|hash|traceEvents|metadata|meta|libs)"\s*:/i;

export function startsAsJson(start: string): boolean {
  return JSON_START.test(start.replace(COMMENTS_OR_FENCE, ''));
}

/** Tells a capture from LoopLab's other files, which are all JSON objects. */
export function looksLikeCapture(firstBytes: Uint8Array): boolean {
  if (isPerfettoTrace(firstBytes.subarray(0, START_BYTES))) return true;
  const start = decodeText(firstBytes.subarray(0, START_BYTES)).replace(COMMENTS_OR_FENCE, '');
  return !start.startsWith('{') || CAPTURE_KEY.test(start);
}
