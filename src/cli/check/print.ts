import type { CheckResult } from '../../check/result.ts';
import {
  adviceFor,
  CHANNEL_NAMES,
  findingTitle,
  formatSpeed,
  problemLists,
} from '../../check/wording.ts';
import { printable, printTable } from '../output.ts';

const FINDINGS_SHOWN = 5;

export function printResult(result: CheckResult): void {
  const say = (line: string = ''): void => console.log(printable(line));
  say(`${result.verdict}: ${result.summary}`);
  if (result.verdict !== 'inconclusive') {
    say('Speed of the thing that differs most, relative to 60 Hz, on simulated displays:');
    printTable(
      [...result.rates.map(({ hz }) => `${hz} Hz`), 'Hitches'],
      [[...result.rates.map(({ speed }) => speed), result.hitchSpeed].map(formatSpeed)],
      0,
    );
  }
  for (const finding of result.findings.slice(0, FINDINGS_SHOWN)) {
    const speeds = finding.rates.map(({ hz, speed }) => `${formatSpeed(speed)} at ${hz}`);
    say(`- ${findingTitle(finding)}${finding.site ? `, drawn at ${finding.site}` : ''}`);
    say(`  ${CHANNEL_NAMES[finding.channel]}: ${speeds.join(', ')} Hz`);
  }
  if (result.findings.length > FINDINGS_SHOWN) say('--json and --report list more.');
  for (const { cause, fix, code } of adviceFor(result)) {
    say();
    say(`Likely cause: ${cause}`);
    say(`Fix: ${fix}`);
    for (const line of code.split('\n')) say(`    ${line}`);
  }
  for (const { heading, items } of problemLists(result)) {
    say();
    say(`${heading}:`);
    for (const item of items) say(`  ${item}`);
  }
  for (const note of result.notes) say(`Note: ${note}`);
}
