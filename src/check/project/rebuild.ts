import { squeezed } from '../../measure/code/copies.ts';
import type { Finding, Line } from '../result.ts';
import { withoutHash } from './accept.ts';
import type { ProjectResult } from './verdict.ts';

/** Confirmed lines, and drawn findings that no line explains. */
export interface Faults {
  lines: Line[];
  findings: Finding[];
}

/** What a rebuild changed. */
export interface Rebuild {
  fixed: Faults;
  new: Faults;
  /** Gone, but the game was not seen well enough to call them fixed. */
  unseen: Faults;
  /** Such as "2 fixed, 1 new, 3 still there." */
  summary: string;
}

const NONE: Faults = { lines: [], findings: [] };

export function faultsOf({ lines, findings }: Pick<ProjectResult, 'lines' | 'findings'>): Faults {
  return {
    lines: lines.filter(({ status }) => status === 'confirmed'),
    findings: findings.filter((finding) => finding.lines.length === 0),
  };
}

/** Whether a fault that is missing from this result can be taken to be gone. */
export function sawAll({ scenarios }: ProjectResult): boolean {
  return scenarios.every(({ verdict, stopped }) => verdict !== 'inconclusive' && !stopped);
}

/** A line that has only moved, or that was edited and is still wrong, is neither fixed nor new. */
export function compareBuilds(before: ProjectResult, after: ProjectResult): Rebuild {
  const [old, now] = [faultsOf(before), faultsOf(after)];
  const gone = without(old, [...after.lines, ...after.accepted], after.findings);
  const added = without(now, old.lines, before.findings);
  const isSure = sawAll(after) && after.errors.every((error) => before.errors.includes(error));
  const [fixed, unseen] = isSure ? [gone, NONE] : [NONE, gone];
  const counts = [
    [sizeOf(fixed), 'fixed'],
    [sizeOf(added), 'new'],
    [sizeOf(now) - sizeOf(added), 'still there'],
    [sizeOf(unseen), 'not seen this time'],
  ].filter(([count], index) => count || index < 2);
  return {
    fixed,
    new: added,
    unseen,
    summary: `${counts.map((one) => one.join(' ')).join(', ')}.`,
  };
}

/** Each of `lines` cancels one fault at most: its own first, or else one that was edited into it. */
function without(faults: Faults, lines: Line[], findings: Finding[]): Faults {
  const spare = new Set(lines);
  const cancelBy = (left: Line[], keyOf: (line: Line) => string): Line[] =>
    left.filter((line) => {
      const same = [...spare].find((other) => keyOf(other) === keyOf(line));
      return !(same && spare.delete(same));
    });
  const targetOf = ({ code }: Line): string => /[\w$.]+/.exec(code)?.[0] ?? code;
  const keys = [
    (line: Line): string => `${line.file} ${line.within} ${squeezed(line.code)}`,
    (line: Line): string => `${withoutHash(line.file)} ${squeezed(line.code)}`,
    (line: Line): string => `${withoutHash(line.file)} ${line.within} ${targetOf(line)}`,
  ];
  return {
    lines: keys.reduce(cancelBy, faults.lines),
    findings: faults.findings.filter(
      ({ name, channel }) => !findings.some((one) => one.name === name && one.channel === channel),
    ),
  };
}

function sizeOf({ lines, findings }: Faults): number {
  return lines.length + findings.length;
}
