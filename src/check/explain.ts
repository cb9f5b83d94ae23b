import type { Problems } from '../game/traffic.ts';
import { onForeignClock } from './audits/drawn/judge.ts';
import type { Setting, Trace } from './record.ts';
import type { Judgement } from './result.ts';
import { plural } from './wording.ts';

// What a result says about the circumstances of its runs.

export const NOTES = {
  pixels: 'No single object could be followed, so the picture was followed as a whole.',
  settled:
    'At 30 Hz the game is slow only while it starts, as Phaser games are. The figures for 30 Hz come from a run that started at 60 Hz.',
};

export function hasFailures({ blocked, missing, errors }: Problems): boolean {
  return blocked.length + missing.length + errors.length > 0;
}

export function departure(leftFor: string, { url }: Setting): string {
  return leftFor === url
    ? 'The page tried to reload itself'
    : `The page tried to leave for ${leftFor.slice(0, 200)}`;
}

export function whyStill({ foreignClocks, leftFor }: Trace, setting: Setting): string {
  if (leftFor) return `${departure(leftFor, setting)} before anything had moved for long enough.`;
  if (foreignClocks.length > 0) {
    return `Nothing moved in step with the frames. ${onForeignClock(foreignClocks)}`;
  }
  const failed = hasFailures(setting.problems) ? ' The problems listed may have stopped it.' : '';
  return `Nothing moved. If the game waits at a start screen, script a key press or a click.${failed}`;
}

export function caveats(
  { verdict, unrepeatable }: Judgement,
  { input, durationMs, problems }: Setting,
): string[] {
  const caveats: [boolean, string][] = [
    [
      verdict === 'independent' && input.events.length === 0,
      'No input was scripted, so only what moves by itself was checked.',
    ],
    [
      input.events.some(({ atMs }) => atMs > durationMs),
      'Some of the input comes after the end of the run, and was not sent.',
    ],
    [
      verdict !== 'inconclusive' && unrepeatable > 0,
      `Left out ${plural(unrepeatable, 'thing')} that differed between two runs at 60 Hz.`,
    ],
    [
      verdict === 'inconclusive' && problems.blocked.length > 0,
      'If the game needs what was blocked and you trust it, allow the network and check again.',
    ],
  ];
  return caveats.filter(([applies]) => applies).map(([, text]) => text);
}
