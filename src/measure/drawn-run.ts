import { labelOf, placeKey, type Source } from './code/code.ts';
import type { Evidence, Recording } from './evidence.ts';
import type { Track } from './instruments/drawn/track.ts';
import { nameOf } from './names.ts';
import { BASE_HZ } from './rates.ts';
import { type DrawnRun, subjectsOf, toRun } from './speed/subjects.ts';

const known = new WeakMap<Recording, DrawnRun>();

/** What a recording drew, less the things that the user ruled out. */
export function drawnIn(
  evidence: Evidence,
  recording: Recording,
  hz: number,
  fromMs: number = 0,
): DrawnRun {
  const isWanted = (track: Track): boolean =>
    !evidence.ignore.some((text) => `${nameOf(track)} ${siteOf(evidence, track)}`.includes(text));
  const run =
    known.get(recording) ??
    toRun(
      hz,
      recording.drawn.flatMap(({ tracks }) => tracks),
      isWanted,
      fromMs,
    );
  known.set(recording, run);
  return run;
}

export function movesIn(evidence: Evidence, recording: Recording): boolean {
  return subjectsOf(drawnIn(evidence, recording, BASE_HZ)).length > 0;
}

/** The game's own lines among the calls that drew a thing, innermost first. */
export function ownSourcesOf({ code }: Evidence, { stack }: Pick<Track, 'stack'>): Source[] {
  const sources = stack.flatMap((place) => code.places[placeKey(place)] ?? []);
  return sources.filter(({ isEngine }) => !isEngine);
}

/** The game's own line that drew a thing and the one that called it, which a helper may need. */
export function siteOf(evidence: Evidence, track: Pick<Track, 'stack'>): string {
  return [...new Set(ownSourcesOf(evidence, track).slice(0, 2).map(labelOf))].join(' via ');
}
