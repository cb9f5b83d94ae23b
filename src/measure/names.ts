import type { Signal, Track } from './instruments/drawn/track.ts';

/** Each hue's name, with the angle at which the next begins. */
const HUES = Object.entries({
  red: 15,
  orange: 40,
  yellow: 68,
  green: 165,
  cyan: 195,
  blue: 255,
  purple: 300,
  pink: 345,
});
/** Below this, the strongest and the weakest part of a colour look alike. */
const LEAST_CHROMA = 0.1;

/** Such as "yellow rectangle", "image hero.png" or "element div#ball". */
export function shortNameOf({ kind, look, paint, label }: Track): string {
  if (label) return `sprite ${label}`;
  const colour = colourOf(paint);
  return colour ? `${colour} ${kind}` : `${kind} ${look}`.trim();
}

/** All that tells a thing from others, such as "red circle #ff0000 20×20 from (40, 90)". */
export function nameOf({ kind, look, paint, label, start, grain }: Track): string {
  const place =
    grain >= 1 && start.length >= 2
      ? ` from (${start.slice(0, 2).map(Math.round).join(', ')})`
      : '';
  const isSeries = kind.startsWith('new ');
  if (label) return `${isSeries ? 'new ' : ''}sprite ${label}${place}`;
  const colour = isSeries ? '' : colourOf(paint);
  return `${colour} ${kind} ${look}`.trim() + place;
}

export function nameOfSignal({ kind, name }: Signal): string {
  return kind === 'sound' ? `sound ${name}`.trim() : `${kind} “${name}”`;
}

function colourOf(paint: string): string {
  const parts = /^#(\w\w)(\w\w)(\w\w)$/.exec(paint)?.slice(1);
  if (!parts) return '';
  const [red = 0, green = 0, blue = 0] = parts.map((part) => Number.parseInt(part, 16) / 255);
  const brightest = Math.max(red, green, blue);
  if (brightest - Math.min(red, green, blue) < LEAST_CHROMA) {
    return brightest > 0.85 ? 'white' : brightest < 0.2 ? 'black' : 'grey';
  }
  const radians = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const degrees = ((radians * 180) / Math.PI + 360) % 360;
  return HUES.find(([, end]) => degrees < end)?.[0] ?? 'red';
}
