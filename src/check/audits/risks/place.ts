import { type Code, placeKey, type Source } from '../../../measure/code/code.ts';
import { Lines } from '../../../measure/code/lines.ts';
import type { Tally } from '../../../measure/instruments/state/tally.ts';
import type { Risk } from '../../result.ts';

/** A longer line is minified. */
const LONGEST_LINE = 200;

/** The game's own line that answers for a step: its own, or the call into a helper or an engine. */
export function ownSourceOf(
  code: Code,
  { site, callers }: Pick<Tally, 'site' | 'callers'>,
): Source | undefined {
  const { source, shape } = code.sites[site] ?? {};
  const outer = callers.map((place) => code.places[placeKey(place)]);
  return [...(shape?.isHelper ? [] : [source]), ...outer].find((one) => one && !one.isEngine);
}

export function placeOf(source: Source | undefined): Pick<Risk, 'file' | 'line'> {
  return source ? { file: source.file, line: source.line } : {};
}

/** Adds the text of a risk's line, by which a project accepts it. */
export function withCode({ files }: Code, risk: Risk): Risk {
  const { file = '', line = 0 } = risk;
  const code = Object.hasOwn(files, file) ? new Lines(files[file] ?? '').textOf(line).trim() : '';
  return code && code.length <= LONGEST_LINE ? { ...risk, code } : risk;
}
