import type { Game } from '../../game/game.ts';
import { Rewrites } from '../../measure/code/rewrites.ts';
import type { Evidence } from '../../measure/evidence.ts';
import type { CheckOptions } from '../../measure/options.ts';
import { audit } from '../audits/index.ts';
import { type CheckContext, gatherEvidence } from '../check.ts';

interface Earlier {
  evidence: Evidence;
  /** How many of the game's own functions the input left unrun. */
  unrun: number;
}

/** What the checks of one game's builds hand on to each other. */
export class CheckMemory {
  readonly #rewrites = new Rewrites();
  /** By the options of the scenario. */
  readonly #earlier = new Map<string, Earlier>();
  readonly #gather: typeof gatherEvidence;

  constructor(gather: typeof gatherEvidence = gatherEvidence) {
    this.#gather = gather;
  }

  /** To be called once each scenario of a build has been checked. */
  endBuild(): void {
    this.#rewrites.prune();
  }

  /**
   * Compares each build with the last sound one, on its input. It explores again only if that input
   * no longer covers the game as well.
   */
  async gather(game: Game, options: CheckOptions, context: CheckContext): Promise<Evidence> {
    const key = JSON.stringify(options);
    const rewrites = this.#rewrites;
    const earlier = this.#earlier.get(key);
    const original = context.original ?? earlier?.evidence;
    let evidence = await this.#gather(game, options, { ...context, rewrites, original });
    const coversLess = earlier && !context.original && unrunIn(evidence) > earlier.unrun;
    if (coversLess && evidence.explored) {
      const { changes } = evidence;
      evidence = { ...(await this.#gather(game, options, { ...context, rewrites })), changes };
    }
    const unrun = evidence.explored?.steps.length === 0 ? Infinity : unrunIn(evidence);
    if (unrun < Infinity) this.#earlier.set(key, { evidence, unrun });
    return evidence;
  }
}

/** A new control, or a changed one that the input misses, leaves more of the game unrun. */
function unrunIn(evidence: Evidence): number {
  const { verdict, coverage } = audit(evidence).result;
  return verdict === 'inconclusive' ? Infinity : coverage.functions - coverage.functionsRun;
}
