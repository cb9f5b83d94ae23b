import type { CheckResult } from '../../check/result.ts';
import type { AnimatingWorker } from '../../game/diagnostics.ts';
import type { Draft } from '../draft.ts';
import type { Workspace } from '../workspace.ts';

/** A game that depends on the refresh rate, and what its check found in all scenarios. */
export interface FaultyGame {
  workspace: Workspace;
  result: Pick<CheckResult, 'lines' | 'findings' | 'coverage'>;
  /** The addresses of the pages that it runs in, those of its frames too. */
  pages: string[];
  /** Those of all the pages and scripts that it loaded. */
  scripts: string[];
  workers: AnimatingWorker[];
}

/** One way to mend a game. */
export interface Way {
  /** What it does, what that costs, and what becomes of a faulty line, for the user. */
  change: string;
  price: string;
  forLine: string;
  /** Why it is unlikely to serve this game, if so. It is then tried only when asked for by name. */
  objection?(game: FaultyGame): Promise<string | undefined>;
  /** Throws `Declined` if it cannot be made safely. */
  draft(game: FaultyGame): Promise<Draft>;
}
