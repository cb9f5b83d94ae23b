import { groupBy } from '../../common/group-by.ts';
import { median } from '../../common/statistics.ts';
import { SETUP_MS } from '../instruments/drawn/census.ts';
import type { Motion, Track } from '../instruments/drawn/track.ts';
import { SPAWNING } from '../thresholds.ts';
import { durationOf } from './compare.ts';

/**
 * Makes a track of each series of things that appear one after another, so that their number over
 * time can be compared like a distance. A snake, which only ever grows a new head, shows up here.
 */
export function spawnTracks(tracks: Track[]): Track[] {
  const spawned = tracks.filter((track) => track.bornMs > SETUP_MS);
  // Enemies may share a look, or each have a colour and a size of its own.
  const series = [...groupBy(spawned, ({ kind }) => kind).values()].flatMap((all) => {
    const byLook = [...groupBy(all, ({ look }) => look).values()];
    return byLook.length > 1 ? [...byLook, all.map((track) => ({ ...track, look: '' }))] : byLook;
  });
  return series.flatMap((members) => {
    const timesMs = spawnTimes(members);
    const [first] = members;
    if (!first || timesMs.length < SPAWNING.fewestSpawns) return [];
    const stepMs = usualGapMs(timesMs);
    const endMs = timesMs.at(-1) ?? 0;
    const movingMs = timesMs.map((timeMs) => timeMs - first.bornMs);
    const distances = timesMs.map((_, index) => index);
    const spawning = {
      timesMs,
      movingMs,
      distances,
      endMs,
      stepMs,
      reach: 1,
      roughness: 0,
      wholeSteps: false,
    };
    return [
      { ...first, kind: `new ${first.kind}`, start: [], lastSeenMs: endMs, motions: { spawning } },
    ];
  });
}

export function isSpray(stepMs: number): boolean {
  return stepMs < SPAWNING.shortestGapMs;
}

/** Returns a test for the movements of particles: of things that one line keeps up a stream of. */
export function sprayTest(tracks: Track[]): (track: Track, motion: Motion) => boolean {
  const members = new Set(inStreams(tracks));
  // What outlasts a particle by far is something else, drawn by the same helper.
  return (track, motion) => {
    const lastsMs = track.bornMs > SETUP_MS ? durationOf(motion) : track.lastSeenMs;
    return members.has(track) && lastsMs < SPAWNING.sprayLifeMs;
  };
}

/** The particles among `tracks`, whether they move or not. */
export function sprayedAmong(tracks: Track[]): Set<Track> {
  const isBrief = ({ bornMs, lastSeenMs }: Track): boolean =>
    lastSeenMs - bornMs < SPAWNING.sprayLifeMs;
  // A puff of dust has too few specks to be a stream, but each soon fades or shrinks away.
  const isSpeck = ({ bornMs, lastSeenMs, motions }: Track): boolean =>
    lastSeenMs - bornMs < SPAWNING.speckLifeMs && Boolean(motions.size ?? motions.opacity);
  return new Set([...inStreams(tracks).filter(isBrief), ...tracks.filter(isSpeck)]);
}

function inStreams(tracks: Track[]): Track[] {
  const sources = [...groupBy(tracks, ({ kind, family }) => `${kind} ${family}`).values()];
  const sprays = sources.filter((source) => {
    const timesMs = [...new Set(source.map((track) => track.bornMs))];
    return timesMs.length >= SPAWNING.fewestInSpray && isSpray(usualGapMs(timesMs));
  });
  return sprays.flat();
}

function usualGapMs(timesMs: number[]): number {
  return median(timesMs.slice(1).map((timeMs, index) => timeMs - (timesMs[index] ?? 0)));
}

/** Something that comes back to the same place and stays there is only blinking. */
function spawnTimes(members: Track[]): number[] {
  const places = new Set<string>();
  const fresh = members.filter(({ start, motions }) => {
    const isNewPlace = !places.has(start.join());
    places.add(start.join());
    return isNewPlace || motions.position !== undefined;
  });
  return [...new Set(fresh.map((track) => track.bornMs))];
}
