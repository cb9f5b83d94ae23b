import type { SavingsAdvice, SavingsResult, SavingsRow } from '../../profile/savings/result.ts';
import { describeNoWatts, savingsTable } from '../../profile/savings/wording.ts';
import { printable, printJson, printTable, say } from '../output.ts';

/** The figures, and last what to do about them. */
export function printSavings(result: SavingsResult): void {
  if (result.rows.length > 0) {
    const { head, cells } = savingsTable(result.rows);
    printTable(head, cells);
    say(...remarksOn(result), '');
  }
  say(...adviceLines(result));
}

/** The JSON is a list of rows, so the words about them go to standard error. */
export function printSavingsJson(result: SavingsResult): void {
  const { rows, advice } = result;
  printJson(rows.map((row) => toJson(row, advice)));
  for (const line of [...remarksOn(result), ...adviceLines(result)]) {
    console.error(printable(line));
  }
}

function remarksOn({ method, noWatts, notes }: SavingsResult): string[] {
  return [method, noWatts && describeNoWatts(noWatts), ...notes].flatMap((line) => line || []);
}

function adviceLines({ advice: { title, reasons, use }, lines }: SavingsResult): string[] {
  const places = lines.map(({ file, line, code }) => `  ${file}:${line}  ${code}`);
  const code = use ? ['', ...use.code.split('\n').map((line) => line && `    ${line}`)] : [];
  return [`${title}.`, ...reasons, ...places, ...code];
}

function toJson(row: SavingsRow, advice: SavingsAdvice): object {
  const { setting, fps, cpuPercent: cpu, cpuSaved, watts, batteryHours, gameSpeed } = row;
  const round = (value: number | undefined): number | null =>
    value === undefined ? null : Number(value.toFixed(2));
  return {
    setting,
    fps: fps > 0 ? round(fps) : null,
    cpuPercent: round(cpu.median),
    cpuRange: [round(cpu.min), round(cpu.max)],
    cpuSaved: round(cpuSaved),
    watts: round(watts?.median),
    wattsRange: watts ? [round(watts.min), round(watts.max)] : null,
    batteryHours: round(batteryHours),
    gameSpeed,
    advised: setting === advice.use?.maxFps,
  };
}
