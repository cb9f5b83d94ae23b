import type { Repaired } from '../measure/patch-trial.ts';
import type { Coverage, Finding, Line } from './result.ts';
import { CHANNEL_NAMES, plural } from './wording.ts';

// What the screen and the report say about lines and coverage.

export const STATUSES: Record<Line['status'], { name: string; meaning: string }> = {
  confirmed: { name: 'Confirmed', meaning: 'Changing this line was shown to change the game.' },
  suspected: {
    name: 'Suspected',
    meaning: 'It depends on the rate, but changing it was not shown to change the game.',
  },
};

const UNTRIED = 'It depends on the rate. It was never tried, so it may well change the game.';

/** Such as "5 lines to fix, 1 suspected". */
export function linesHeading(lines: Line[]): string {
  const confirmed = lines.filter(({ status }) => status === 'confirmed').length;
  const suspected = lines.length - confirmed;
  if (confirmed === 0) return plural(suspected, 'suspected line');
  return `${plural(confirmed, 'line')} to fix${suspected > 0 ? `, ${suspected} suspected` : ''}`;
}

/** What else a reader should know before changing a line. */
export function lineRemarks({ status, wasTried, inEngine, via }: Line): string[] {
  return [
    status === 'suspected' && (wasTried ? STATUSES.suspected.meaning : UNTRIED),
    inEngine && 'This line is in an engine or a library, not in your own code.',
    via !== null && `The value is written at ${via}.`,
  ].filter((remark) => remark !== false);
}

export function repairedTitle({ verdict }: Repaired): string {
  return `Once repaired: ${verdict === 'dependent' ? 'still ' : ''}${verdict}`;
}

/** What the patch is, how the game did with it and, if that was well, its price. */
export function describeRepaired({ verdict, change, summary, price, notes }: Repaired): string[] {
  return verdict === 'independent' ? [change, summary, price, ...notes] : [change, summary];
}

/** Such as "movement, drawn at src/view.ts:42". */
export function findingDetail({ channel, site }: Finding): string {
  return `${CHANNEL_NAMES[channel]}${site ? `, drawn at ${site}` : ''}`;
}

/** What a finding's speeds do not say. */
export function findingRemarks({ hz, difference, likelyLine }: Finding): string[] {
  return [
    difference !== null && `At ${hz} Hz it ${difference}.`,
    likelyLine !== null && `The likeliest line is ${likelyLine}.`,
  ].filter((remark) => remark !== false);
}

export const RISK_MEANING = 'A risk changes no verdict. With --strict, it fails the check.';

export interface CoverageFigure {
  label: string;
  /** Left out when it could not be counted. */
  value: string | undefined;
  hint: string;
}

export function coverageFigures(coverage: Coverage): CoverageFigure[] {
  const { things, writes, functions, functionsRun } = coverage;
  return [
    { label: 'Moving things', value: `${things}`, hint: 'Drawn things compared across rates.' },
    {
      label: 'Writes to state',
      value: `${writes}`,
      hint: "Places in the code that changed the game's state from frame to frame.",
    },
    {
      label: 'Functions run',
      value: functions > 0 ? `${functionsRun} of ${functions}` : undefined,
      hint:
        functions > 0
          ? "The game's own functions, leaving out those of engines."
          : "No function of the game's own could be read.",
    },
  ];
}
