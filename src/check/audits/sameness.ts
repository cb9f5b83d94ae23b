import type { Digest } from '../../measure/instruments/digest/digest.ts';
import { areAlike } from '../../measure/instruments/digest/sums.ts';

/** Counts the sums in which a run differs from a plain one at its rate: by default, 60 Hz. */
export type Differences = (digest: Digest[], plain?: Digest[]) => number;

/** What two plain runs at 60 Hz disagree on says nothing from that moment on. */
export function differencesFrom(base: Digest[], control: Digest[]): Differences {
  const [first, second] = [sumsOf(base), sumsOf(control)];
  const repeated = slicesIn(first, second);
  return (digest, plain = base) => {
    const [usual, other] = [sumsOf(plain), sumsOf(digest)];
    const shared = slicesIn(usual, other);
    let count = 0;
    for (const kind of new Set([...usual.keys(), ...other.keys()])) {
      const [partedAt = Infinity] = repeated.filter(differIn(first, second, kind));
      count += shared.filter(differIn(usual, other, kind)).filter((at) => at < partedAt - 1).length;
    }
    return count;
  };
}

/** The kinds of output in which two runs differ during one slice of time. */
export function kindsThatDiffer(digest: Digest[], plain: Digest[], slice: number): string[] {
  const [ours, usual] = [sumsOf(digest), sumsOf(plain)];
  if (!slicesIn(ours, usual).includes(slice)) return [];
  const kinds = new Set([...usual.keys(), ...ours.keys()]);
  return [...kinds].filter((kind) => differIn(usual, ours, kind)(slice));
}

type SumsByKind = Map<string, number[]>;

function sumsOf(digests: Digest[]): SumsByKind {
  return new Map(
    digests.flatMap(({ sums }, scope) =>
      Object.entries(sums).map(([kind, values]) => [`${scope} ${kind}`, values]),
    ),
  );
}

/** As far as both runs went. */
function slicesIn(a: SumsByKind, b: SumsByKind): number[] {
  const lengthOf = (sums: SumsByKind): number =>
    Math.max(0, ...[...sums.values()].map(({ length }) => length));
  return Array.from({ length: Math.min(lengthOf(a), lengthOf(b)) }, (_, slice) => slice);
}

function differIn(a: SumsByKind, b: SumsByKind, kind: string): (slice: number) => boolean {
  return (slice) => {
    const [ours = 0, theirs = 0] = [a.get(kind)?.[slice], b.get(kind)?.[slice]];
    return !areAlike(ours, theirs);
  };
}
