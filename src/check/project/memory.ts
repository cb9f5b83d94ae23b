import type { Game } from '../../game/game.ts';
import { Rewrites } from '../../measure/code/rewrites.ts';
import type { Evidence } from '../../measure/evidence.ts';
import type { CheckOptions } from '../../measure/options.ts';
import type { Playing } from '../../measure/play.ts';
import { audit } from '../audits/index.ts';
import { type CheckContext, gatherEvidence } from '../check.ts';

interface Explored {
  playing: Playing;
  /** How many of the game's own functions the input left unrun. */
  unrun: number;
}

/** What the checks of one game's builds hand on to each other. */
export class CheckMemory {
  readonly #rewrites = new Rewrites();
  /** By the options of the scenario. */
  readonly #explored = new Map<string, Explored>();
  readonly #gather: typeof gatherEvidence;

  constructor(gather: typeof gatherEvidence = gatherEvidence) {
    this.#gather = gather;
  }

  /** To be called once each scenario of a build has been checked. */
  endBuild(): void {
    this.#rewrites.prune();
  }

  /** Explores again only if the input that was found before no longer covers the game as well. */
  async gather(game: Game, options: CheckOptions, context: CheckContext): Promise<Evidence> {
    const key = JSON.stringify(options);
    const rewrites = this.#rewrites;
    const earlier = this.#explored.get(key);
    if (earlier) {
      const evidence = await this.#gather(game, options, {
        ...context,
        rewrites,
        playing: earlier.playing,
      });
      if (unrunIn(evidence) <= earlier.unrun) return evidence;
    }
    const evidence = await this.#gather(game, options, { ...context, rewrites });
    const { input, seconds, explored, play } = evidence;
    const unrun = explored?.steps.length ? unrunIn(evidence) : Infinity;
    if (play && unrun < Infinity)
      this.#explored.set(key, { playing: { input, seconds, explored, play }, unrun });
    return evidence;
  }
}

/** A new control, or a changed one that the input misses, leaves more of the game unrun. */
function unrunIn(evidence: Evidence): number {
  const { verdict, coverage } = audit(evidence).result;
  return verdict === 'inconclusive' ? Infinity : coverage.functions - coverage.functionsRun;
}
