import { groupBy } from '../../common/group-by.ts';
import { ONE_PERCENT_LOW_DEFINITION } from '../../common/statistics.ts';
import { problemLists } from '../../game/traffic.ts';
import { describeNeededRoot } from '../../measure/notes.ts';
import type { NamedProfile, PcResult, ProfileResult } from '../../profile/pcs/result.ts';
import {
  describeHere,
  describeMethod,
  FUNCTION_COLUMNS,
  FUNCTIONS_HEADING,
  functionCells,
  functionRows,
  GPU_CAVEAT,
  PC_FIGURES,
  SPREAD_HEADING,
  spreadLines,
  verdictOn,
} from '../../profile/pcs/wording.ts';
import { printable, printJson, printTable, say } from '../output.ts';

export function printProfile({ name, result }: NamedProfile): void {
  const { pcs, here, functions, explored } = result;
  say(`${result.game}${name && `, scenario "${name}"`}`, describeMethod(result));
  printTable(
    ['PC', 'Diagnosis', ...PC_FIGURES.map(({ label }) => label)],
    pcs.map((pc) => [
      pc.machine,
      verdictOn(pc),
      ...PC_FIGURES.map(({ text }) => text(pc) ?? 'unavailable'),
    ]),
    2,
  );
  say(...remarksOn(result), `The 1% low is ${ONE_PERCENT_LOW_DEFINITION}.`);
  if (here) say(describeHere(here));
  sayList(SPREAD_HEADING, spreadLines(pcs));
  printDiagnoses(pcs);
  if (functions.length > 0) {
    say('', FUNCTIONS_HEADING);
    printTable(FUNCTION_COLUMNS, functionRows(functions).map(functionCells), 2);
  }
  sayList('Input that was found', explored?.steps ?? []);
  for (const { heading, items } of problemLists(result)) sayList(heading, items);
  say('');
}

/** One row for each scenario and PC. Each holds what is known of its scenario too. */
export function printAsJson(profiles: NamedProfile[]): void {
  const rows = profiles.flatMap(({ name, result }) => {
    const { here, functions, warnings, notes } = result;
    const shared = { scenario: name || undefined, here, functions, warnings, notes };
    return result.pcs.map((pc) => ({ ...pc, frameTimesMs: undefined, ...shared }));
  });
  printJson(rows);
  const remarks = profiles.flatMap(({ result }) => remarksOn(result));
  for (const remark of new Set(remarks)) console.error(printable(remark));
}

function remarksOn({ warnings, notes, neededRoot }: ProfileResult): string[] {
  return [
    GPU_CAVEAT,
    ...warnings.map((warning) => `Warning: ${warning}`),
    ...notes,
    ...(neededRoot ? [describeNeededRoot(neededRoot)] : []),
  ];
}

/** Each fix is given once, however many PCs call for it. */
function printDiagnoses(pcs: PcResult[]): void {
  const all = pcs.flatMap(({ machine, diagnoses }) =>
    diagnoses.map((one) => ({ machine, ...one })),
  );
  for (const [title, alike] of groupBy(all, (one) => one.title)) {
    say('', title);
    for (const [fix, group] of groupBy(alike, (one) => one.fix)) {
      say(...group.map(({ machine, detail }) => `  ${machine}: ${detail}`), `  Fix: ${fix}`);
    }
  }
  const reasons = new Set(pcs.flatMap(({ unavailable }) => unavailable ?? []));
  sayList('Unavailable', [...reasons]);
}

function sayList(heading: string, items: string[]): void {
  if (items.length > 0) say('', heading, ...items.map((item) => `  ${item}`));
}
