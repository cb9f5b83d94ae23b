import type { Acceptance } from '../../game/project/schema.ts';
import type { CheckResult, Line, Verdict } from '../result.ts';
import { plural } from '../wording.ts';
import {
  type AcceptedLine,
  accepts,
  matchAccepted,
  placeOf,
  type Unmatched,
  withAccepted,
} from './accept.ts';

const WORST_FIRST: Verdict[] = ['dependent', 'inconclusive', 'independent'];

/** The check of one scenario, before anything is accepted. */
export interface Checked extends CheckResult {
  /** Empty if the project names no scenarios. */
  name: string;
}

export interface ScenarioResult extends Checked {
  accepted: AcceptedLine[];
}

/** The lines, findings and problems of all scenarios, with the figures of the worst. */
export interface ProjectResult extends CheckResult {
  accepted: AcceptedLine[];
  unmatched: Unmatched[];
  scenarios: ScenarioResult[];
}

/** One verdict on all scenarios. It needs no new run when `accept` changes. */
export function judgeProject(
  checked: readonly Checked[],
  accept: readonly Acceptance[] = [],
): ProjectResult {
  const matches = matchAccepted(
    checked.flatMap(({ lines }) => lines),
    accept,
  );
  const scenarios = checked.map((one) => ({
    ...withAccepted(one, matches),
    name: one.name,
    risks: one.risks.filter((risk) => !accept.some((entry) => accepts(entry, risk))),
  }));
  const risks = checked.flatMap((one) => one.risks);
  const unmatched = matches.unmatched.filter(
    (entry) => !risks.some((risk) => accepts(entry, risk)),
  );
  const [worst] = scenarios.toSorted(
    (a, b) =>
      WORST_FIRST.indexOf(a.verdict) - WORST_FIRST.indexOf(b.verdict) || offBy(b) - offBy(a),
  );
  if (!worst) throw new Error('A project has at least one scenario.');
  const { name: _name, ...lead } = worst;
  const all = scenarios.length > 1 && together(scenarios, worst);
  return { ...lead, ...all, unmatched, scenarios };
}

function together(scenarios: ScenarioResult[], worst: ScenarioResult): Partial<ProjectResult> {
  const distinct = <Item>(
    itemsOf: (one: ScenarioResult) => Item[],
    keyOf: (item: Item) => string = (item) => JSON.stringify(item),
  ): Item[] => {
    const items = new Map<string, Item>();
    for (const item of [worst, ...scenarios].flatMap(itemsOf)) {
      if (!items.has(keyOf(item))) items.set(keyOf(item), item);
    }
    return [...items.values()];
  };
  // A line that any scenario confirms is confirmed.
  const merged = <One extends Line>(linesOf: (one: ScenarioResult) => One[]): One[] => {
    const confirmed = distinct(
      (one) => linesOf(one).filter(({ status }) => status === 'confirmed'),
      placeOf,
    );
    return distinct((one) => [...confirmed, ...linesOf(one)], placeOf);
  };
  const alike = scenarios.filter(({ verdict }) => verdict === worst.verdict);
  const names = alike.map(({ name }) => `"${name}"`).join(', ');
  const count = `${alike.length} of ${plural(scenarios.length, 'scenario')}`;
  const total = (part: 'exploring' | 'checking'): number =>
    scenarios.reduce((sum, { tookMs }) => sum + tookMs[part], 0);
  return {
    summary:
      worst.verdict === 'independent'
        ? `All ${scenarios.length} scenarios passed. In "${worst.name}": ${worst.summary}`
        : `${count} (${names}). In "${worst.name}": ${worst.summary}`,
    lines: merged(({ lines }) => lines),
    accepted: merged(({ accepted }) => accepted),
    findings: distinct(
      ({ findings }) => findings,
      ({ name, channel }) => `${channel} ${name}`,
    ),
    risks: distinct(
      ({ risks }) => risks,
      ({ id, file, line }) => `${id} ${file}:${line}`,
    ),
    needsFixedStep: scenarios.some(({ needsFixedStep }) => needsFixedStep),
    changes:
      worst.changes &&
      distinct(({ name, changes = [] }) =>
        changes.map(({ summary }) => ({ summary: `In "${name}": ${summary}` })),
      ),
    notes: distinct(({ name, notes }) => notes.map((note) => `In "${name}": ${note}`)),
    blocked: distinct(({ blocked }) => blocked),
    missing: distinct(({ missing }) => missing),
    lostScripts: distinct(({ lostScripts }) => lostScripts),
    errors: distinct(({ errors }) => errors),
    dialogs: distinct(({ dialogs }) => dialogs),
    neededRoot: scenarios.find(({ neededRoot }) => neededRoot)?.neededRoot ?? null,
    stopped: scenarios.find(({ stopped }) => stopped)?.stopped ?? null,
    tookMs: { exploring: total('exploring'), checking: total('checking') },
  };
}

function offBy({ rates }: CheckResult): number {
  // A standstill is further off than any speed, but must still be a number to sort by.
  return Math.max(...rates.map(({ speed }) => Math.abs(Math.log(Math.max(speed ?? 1, 1e-6)))));
}
