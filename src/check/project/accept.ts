import type { Acceptance } from '../../game/project/schema.ts';
import { labelOf } from '../../measure/code/code.ts';
import { squeezed } from '../../measure/code/copies.ts';
import type { CheckResult, Finding, Line, Risk } from '../result.ts';
import { describeFinding, describeLines, plural } from '../wording.ts';

/** As Vite, esbuild and webpack write them: `assets/index-Bx3k-9aQ.js`, `main.4f2a91c0d7.js`. */
const HASH =
  /((?<=\bassets\/[^/]+-)(?![a-z]{8})[\w-]{8}|(?<=[-.])([A-Z2-7]{8}|[\da-f]{8,32}))(?=\.m?js$)/;

export interface AcceptedLine extends Line {
  reason: string;
}

/** An accepted finding that accepted nothing. */
export interface Unmatched extends Acceptance {
  /** Why, in a sentence. */
  problem: string;
}

export interface AcceptMatches {
  /** By `placeOf` each accepted line. */
  reasons: Map<string, string>;
  unmatched: Unmatched[];
}

/** The entry for a project's `accept` that accepts this line, and no other. */
export function acceptanceOf(line: Line, reason: string): Acceptance {
  const file = withoutHash(line.path ?? line.file);
  return { file, code: line.code, ...(line.copies > 1 && { within: line.within }), reason };
}

/** One with no place is accepted in any file. */
export function riskAcceptanceOf({ id, path, file }: Risk, reason: string): Acceptance {
  return { file: withoutHash(path ?? file ?? '*'), code: id, reason };
}

/** A built file's name as it is in every build. */
export function withoutHash(file: string): string {
  return file.replace(HASH, '*');
}

/** The same for one line in every scenario of a check. */
export function placeOf(line: Line): string {
  return `${labelOf(line)}:${line.column}:${line.code}`;
}

/** An entry accepts a risk by code from its line, or by its id. One with no place is in any file. */
export function accepts({ file, code }: Acceptance, risk: Risk): boolean {
  const names = [risk.path, risk.file].flatMap((name) => (name ? [name, withoutHash(name)] : []));
  const isInFile = names.length === 0 || names.includes(tidy(file));
  return isInFile && (code === risk.id || squeezed(risk.code ?? '').includes(squeezed(code)));
}

/** Gives each entry the one line that it means, out of the lines of all scenarios. */
export function matchAccepted(lines: Line[], accept: readonly Acceptance[]): AcceptMatches {
  const distinct = [...new Map(lines.map((line) => [placeOf(line), line])).values()];
  const matches: AcceptMatches = { reasons: new Map(), unmatched: [] };
  for (const entry of accept) {
    const found = linesFor(entry, distinct);
    // The same entry written once for each copy accepts them all.
    const alike = accept.filter((other) => isSameEntry(entry, other)).length;
    const meant = Math.max(found.length, ...found.map(({ copies }) => (entry.within ? 1 : copies)));
    if (found.length > 0 && meant <= alike) {
      for (const line of found) matches.reasons.set(placeOf(line), entry.reason);
    } else {
      matches.unmatched.push({ ...entry, problem: problemWith(found) });
    }
  }
  return matches;
}

function linesFor({ file, code, within }: Acceptance, lines: Line[]): Line[] {
  const name = tidy(file);
  const names = (path: string | undefined): boolean =>
    path !== undefined && [path, withoutHash(path)].includes(name);
  const same = lines.filter(
    (line) => squeezed(line.code) === squeezed(code) && (within ?? line.within) === line.within,
  );
  // A file goes by its path from the project's folder, or else by the name that the check prints.
  const byPath = same.filter(({ path }) => names(path));
  return byPath.length > 0 ? byPath : same.filter((line) => names(line.file));
}

function tidy(file: string): string {
  return file.replaceAll('\\', '/').replace(/^(\.\/)+/, '');
}

function isSameEntry(a: Acceptance, b: Acceptance): boolean {
  return (
    tidy(a.file) === tidy(b.file) && squeezed(a.code) === squeezed(b.code) && a.within === b.within
  );
}

function problemWith(found: Line[]): string {
  if (found.length === 0) return 'No line matches it: it was fixed, changed or not reached.';
  const choices = found.map((line) => `"within": "${line.within}" for ${labelOf(line)}`);
  return found.some(({ copies }) => copies > 1)
    ? `The file has this code more than once. Add ${choices.join(', or ')}.`
    : `It fits more than one file: ${found.map(labelOf).join(', ')}.`;
}

/** One scenario's result with its accepted lines set apart, and the verdict on all else. */
export function withAccepted(
  result: CheckResult,
  { reasons }: AcceptMatches,
): CheckResult & { accepted: AcceptedLine[] } {
  const accepted = result.lines.flatMap((line) => {
    const reason = reasons.get(placeOf(line));
    return reason === undefined ? [] : [{ ...line, reason }];
  });
  const lines = result.lines.filter((line) => !reasons.has(placeOf(line)));
  const isConfirmed = ({ status }: Line): boolean => status === 'confirmed';
  const excused = accepted.filter(isConfirmed);
  if (excused.length === 0) return { ...result, lines, accepted };

  const apart = `Apart from ${plural(excused.length, 'accepted line')}:`;
  const confirmed = lines.filter(isConfirmed);
  const { remainder } = result;
  const [first] = confirmed;
  if (!first) {
    if (!remainder) throw new Error('A result with confirmed lines must have a remainder.');
    const summary = `${apart} ${remainder.summary}`;
    return {
      ...result,
      ...remainder,
      summary,
      lines,
      accepted,
      repaired: null,
      needsFixedStep: false,
    };
  }

  const others = new Set(confirmed.map(labelOf));
  const isExplained = (finding: Finding): boolean =>
    finding.lines.length > 0 &&
    !finding.lines.some((label) => others.has(label)) &&
    !remainder?.findings.some(({ name }) => name === finding.name);
  const findings = result.findings.filter((finding) => !isExplained(finding));
  const [worst] = findings;
  return {
    ...result,
    summary: `${apart} ${describeLines(confirmed, worst && describeFinding(worst))}`,
    rates: (worst ?? first).rates,
    hitchSpeed: worst && worst === result.findings[0] ? result.hitchSpeed : null,
    findings,
    lines,
    accepted,
  };
}
