import { placeKey } from './code/code.ts';
import type { Evidence, Recording } from './evidence.ts';
import type { RunKind, RunSpec } from './run-spec.ts';

/** How the game has to be run for anything to be seen of it. */
export interface RunMode {
  /** The address to open, within the game. */
  page: string;
  isRewritten: boolean;
  /** Canvases are followed by their pixels. */
  pixels: boolean;
}

/** A run to make. */
export interface RunRequest extends RunSpec, RunMode {
  /** What its recording is filed under. */
  key: string;
}

/** All that tells one run of a check from another. */
export interface RunIdentity extends RunMode {
  kind: RunKind;
  hz: number;
  keepsDrawn: boolean;
  /** Each as its action, its site and its callers, with spaces between. */
  changes: string[];
}

/** Saved evidence holds these, so a change to them needs a migration. */
export function runKey(run: RunIdentity): string {
  const { kind, hz, page, isRewritten, keepsDrawn, changes } = run;
  const drawn = keepsDrawn && (run.pixels ? 'pixels' : 'calls');
  return JSON.stringify({ kind, hz, page, isRewritten, drawn, changes });
}

/** The runs that have been made of a game in one mode. Reading one never asks for it. */
export class Runs {
  readonly evidence: Evidence;
  readonly mode: RunMode;

  constructor(evidence: Evidence, mode: RunMode) {
    this.evidence = evidence;
    this.mode = mode;
  }

  get(spec: RunSpec): Recording | undefined {
    return this.evidence.runs[this.#keyOf(spec)];
  }

  /** Those of `specs` that have been made. */
  all(specs: RunSpec[]): Recording[] {
    return specs.flatMap((spec) => this.get(spec) ?? []);
  }

  has(specs: RunSpec[]): boolean {
    return specs.every((spec) => this.get(spec));
  }

  /** Those of `specs` that have yet to be made, each once. */
  lacking(specs: RunSpec[]): RunRequest[] {
    const requests = specs.map((spec) => ({ ...spec, ...this.mode, key: this.#keyOf(spec) }));
    const byKey = new Map(requests.map((request) => [request.key, request]));
    return [...byKey.values()].filter(({ key }) => !this.evidence.runs[key]);
  }

  inMode(change: Partial<RunMode>): Runs {
    return new Runs(this.evidence, { ...this.mode, ...change });
  }

  #keyOf({ kind, display, reads, changes = [] }: RunSpec): string {
    return runKey({
      ...this.mode,
      kind,
      hz: display.hz,
      keepsDrawn: reads.includes('drawn'),
      changes: changes.map(({ action, atMs = '', site, callers }) =>
        [action + atMs, site, ...callers.map(placeKey)].join(' '),
      ),
    });
  }
}
