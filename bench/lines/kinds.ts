import { groupBy } from '../../src/common/group-by.ts';
import type { Kind } from '../../tests/games/game.ts';
import type { Outcome } from './outcome.ts';
import type { Trial } from './trials.ts';

const RISKS: Kind[] = ['time-jump', 'double-loop', 'judder'];
/** No change to one line can confirm these, so they are found by what is drawn. */
const FINDINGS: Kind[] = [
  'tunnelling',
  'integration-error',
  'unstable-easing',
  'lost-presses',
  'dropped-remainder',
];

export function kindOf({ game, fault = '' }: Trial): Kind {
  return game.kinds?.[fault] ?? 'per-frame';
}

export function isRisk(trial: Trial): boolean {
  return RISKS.includes(kindOf(trial));
}

/** Whether a fault that has no line to confirm was named. Nothing for one that has. */
export function isNamed({ trial, result }: Outcome): boolean | undefined {
  const kind = kindOf(trial);
  if (isRisk(trial))
    return result.verdict === 'independent' && result.risks.some(({ id }) => id === kind);
  return FINDINGS.includes(kind) ? result.findings.some(({ cause }) => cause === kind) : undefined;
}

/** The outcomes of planted faults. */
export function byKind(outcomes: Outcome[]): [Kind, Outcome[]][] {
  return [
    ...groupBy(
      outcomes.filter(({ planted }) => planted),
      ({ trial }) => kindOf(trial),
    ),
  ];
}
