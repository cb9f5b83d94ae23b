import { audit } from '../check/audits/index.ts';
import { type CheckContext, gatherEvidence } from '../check/check.ts';
import { playOptionsOf } from '../check/project/options.ts';
import type { CheckResult, Judgement } from '../check/result.ts';
import type { Game } from '../game/game.ts';
import type { Evidence } from '../measure/evidence.ts';
import { BASE_HZ, FASTEST_HZ, SLOWEST_HZ } from '../measure/rates.ts';
import type { CheckedGame } from './checked-game.ts';

const PASSED = `With the patch, the game is at ${BASE_HZ} Hz what it was, and the same game from ${SLOWEST_HZ} to ${FASTEST_HZ} Hz.`;

const PARTIAL = 'That holds as far as the original could be played, which was not to the end.';

/** `verdict` is a whole check of the patched game, and the only one that proves a patch. */
export type Scope = NonNullable<Evidence['scope']>;

/** `independent` if the patch passed. Otherwise the summary says what it failed on. */
export type Proof = Pick<Judgement, 'verdict' | 'summary' | 'rates'>;

/** Runs the patched game through each scenario, with the input that the original had. */
export async function prove(
  patched: Game,
  { project, scenarios, checked, evidence }: CheckedGame,
  scope: Scope,
  context: CheckContext,
): Promise<Proof> {
  let rates: Proof['rates'] = [];
  for (const [index, scenario] of scenarios.entries()) {
    const [original, result] = [evidence[index], checked[index]];
    if (!original || !result) throw new Error('Each scenario has been checked.');
    const options = playOptionsOf(project, scenario);
    const now = await gatherEvidence(patched, options, {
      ...context,
      original,
      scope,
      wantsRemainder: false,
    });
    context.signal?.throwIfAborted();
    const after = audit(now).result;
    const failure = failureOf(result, after);
    if (failure) {
      const lead = scenario.name ? `In "${scenario.name}": ` : '';
      return { ...failure, summary: lead + failure.summary, rates: after.rates };
    }
    if (result.verdict === 'dependent') rates = after.rates;
  }
  const isPartial = checked.some(
    ({ verdict, diedInPlay }) => verdict === 'inconclusive' || diedInPlay,
  );
  return { verdict: 'independent', summary: isPartial ? `${PASSED} ${PARTIAL}` : PASSED, rates };
}

export function failureOf(
  before: CheckResult,
  after: CheckResult,
): Omit<Proof, 'rates'> | undefined {
  const { verdict, summary, errors, missing, stopped, changes } = after;
  const broken = (how: string): Omit<Proof, 'rates'> => ({
    verdict: 'inconclusive',
    summary: `With the patch, ${how}`,
  });
  const known = new Set(before.errors.map(withoutPlaces));
  const error = errors.find((one) => !known.has(withoutPlaces(one)));
  if (error) return broken(`the game throws ${error}.`);
  const lost = missing.find((one) => !before.missing.includes(one));
  if (lost) return broken(`the game asks for ${lost}, which is missing.`);
  if (stopped) return broken(`not every run was finished. ${stopped}`);
  if (verdict === 'dependent') {
    return { verdict, summary: `With the patch, the game still depends on the rate. ${summary}` };
  }
  if (!changes) return broken('the game was not compared with the original.');
  const [change] = changes;
  if (change) return broken(`the game is not at ${BASE_HZ} Hz what it was. ${change.summary}`);
  // A scenario that showed too little of the original can show no more of the patch.
  return verdict === 'inconclusive' && before.verdict !== 'inconclusive' && !before.diedInPlay
    ? broken(`no fault is found, but that is no proof. ${summary}`)
    : undefined;
}

/** A patch moves the code that throws, and a build renames its files. */
function withoutPlaces(error: string): string {
  return error.replace(/\S+:\d+(:\d+)?/g, '');
}
