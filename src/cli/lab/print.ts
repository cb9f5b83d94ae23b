import { count } from '../../common/sizes.ts';
import { ONE_PERCENT_LOW_DEFINITION } from '../../common/statistics.ts';
import { adviceOn, byMachine } from '../../lab/advice.ts';
import { FIGURES, figureText, glossary, loopText, runText, stateText } from '../../lab/figures.ts';
import type { Result } from '../../lab/simulate.ts';
import { printable, printTable } from '../output.ts';

export function printResult(result: Result): void {
  const figures = FIGURES.map((figure) => {
    const text = figureText(result, figure);
    return [figure.label, text ? `${text} ${figure.unit}` : `unavailable: ${figure.lacking}`];
  });
  console.log(printable(runText(result)));
  printTable(
    ['Figure', 'Simulated'],
    [
      ['Length', `${result.seconds.toFixed(2)} s`],
      ['Ticks', count(result.ticks)],
      ...figures,
      ['State hash', result.stateHash],
      ['Reference', stateText(result)],
    ],
  );
  console.log(`The 1% low is ${ONE_PERCENT_LOW_DEFINITION}.`);
  for (const { title, detail, fix } of result.diagnoses) {
    console.log(`\n${title}. ${detail}\n  Fix: ${fix}`);
  }
}

/** A table for each machine, and then each fix once, however many rows call for it. */
export function printScoreboard(results: Result[]): void {
  const head = FIGURES.map(({ label, short = label }) => short);
  const units = ['', ...FIGURES.map(({ unit }) => unit), ''];
  for (const rows of byMachine(results)) {
    const [{ machine, machineName }] = rows;
    console.log(printable(`${machineName} (${machine}), simulated`));
    printTable(['Loop', ...head, 'State'], [units, ...rows.map(tableRow)]);
    for (const row of rows.filter(({ diagnoses }) => diagnoses.length > 0)) {
      console.log(`  ${loopText(row)}: ${row.diagnoses.map(({ title }) => title).join('; ')}`);
    }
    const advice = rows.length > 1 && adviceOn(machine, results);
    if (advice) {
      console.log(`  Best here: ${loopText(advice.best)}`);
      if (!advice.isClean) console.log(`    ${advice.reason}`);
      for (const reason of advice.whyNot) console.log(`    Not ${reason}`);
    }
    console.log();
  }
  const diagnoses = results.flatMap((result) => result.diagnoses);
  const fixes = new Set(diagnoses.map(({ title, fix }) => `${title}: ${fix}`));
  if (fixes.size > 0) console.log(`Fixes\n${indented([...fixes].sort())}\n`);
  console.log(`Columns\n${indented(glossary(results))}`);
}

function tableRow(result: Result): string[] {
  const figures = FIGURES.map((figure) => figureText(result, figure) ?? 'unavailable');
  return [loopText(result), ...figures, stateText(result)];
}

function indented(lines: string[]): string {
  return lines.map((line) => `  ${line}`).join('\n');
}
