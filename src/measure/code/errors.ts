import type { Place } from '../../game/place.ts';
import { type Code, labelOf, placeKey } from './code.ts';

/** As the host ends the text of an error, with an address that is relative to the game. */
const PLACE = /\((\S*):(\d+):(\d+)\)$/;

export function placeOfError(error: string): Place | undefined {
  const [, url, line, column] = PLACE.exec(error) ?? [];
  return url === undefined
    ? undefined
    : { url: `/${url}`, line: Number(line), column: Number(column) };
}

/** The error at its line in the game's source, and not at its place in a build. */
export function withSource(error: string, { places }: Code): string {
  const place = placeOfError(error);
  const source = place && places[placeKey(place)];
  return source ? error.replace(PLACE, () => `(${labelOf(source)})`) : error;
}
