import { describeRepaired } from '../../check/line-wording.ts';
import type { Changes } from '../../check/project/changes.ts';
import type { ProjectResult } from '../../check/project/verdict.ts';
import type { CheckResult, Line } from '../../check/result.ts';
import {
  type Advice,
  adviceFor,
  CHANNEL_NAMES,
  findingTitle,
  formatSpeed,
} from '../../check/wording.ts';
import { describeInput } from '../../game/input.ts';
import { problemLists } from '../../game/traffic.ts';
import { labelOf } from '../../measure/code/code.ts';
import { printable, printTable } from '../output.ts';

const LINES_SHOWN = 12;
const FINDINGS_SHOWN = 5;
const LONGEST_CODE = 100;

function say(line: string = ''): void {
  console.log(printable(line));
}

export function printResult(result: ProjectResult): void {
  const { scenarios } = result;
  say(`${result.verdict}: ${result.summary}`);
  printLines(result);
  printRepaired(result);
  printAccepted(result);
  for (const scenario of scenarios) {
    if (scenarios.length > 1) {
      say();
      say(`Scenario "${scenario.name}" is ${scenario.verdict}: ${scenario.summary}`);
    }
    printGrounds(scenario);
  }
}

export function printChanges({ summary, fixed, new: added, unseen }: Changes): void {
  say();
  say(`Since the last check: ${summary}`);
  for (const [word, { lines, findings }] of Object.entries({ fixed, new: added, unseen })) {
    const lead = word.padStart('  unseen'.length);
    for (const line of lines) say(`${lead}  ${labelOf(line)}  ${shortened(line.code)}`);
    for (const finding of findings) say(`${lead}  ${findingTitle(finding)}`);
  }
}

function printAccepted({ accepted, unmatched }: ProjectResult): void {
  if (accepted.length + unmatched.length > 0) say();
  for (const line of accepted) {
    say(`Accepted: ${labelOf(line)}  ${shortened(line.code)}  (${line.reason})`);
  }
  for (const { file, code, problem } of unmatched) {
    say(`Accepted, but no longer matches: ${file}  ${shortened(code)}`);
    say(`  ${problem}`);
  }
}

function shortened(code: string): string {
  return code.length > LONGEST_CODE ? `${code.slice(0, LONGEST_CODE)}…` : code;
}

function printGrounds(result: CheckResult): void {
  if (result.verdict !== 'inconclusive') printSpeeds(result);
  for (const advice of adviceFor(result)) printAdvice(advice);
  for (const { heading, items } of problemLists(result)) {
    say();
    say(`${heading}:`);
    for (const item of items) say(`  ${item}`);
  }
  say();
  const { explored, coverage } = result;
  if (explored && explored.steps.length > 0) {
    say(`Played by itself: ${explored.steps.join('. ')}.`);
    say(`  ${describeInput(explored.input).join(' ')}`);
  }
  say(`Covered: ${[coverage.summary, ...coverage.limits].join(' ')}`);
  for (const note of result.notes) say(`Note: ${note}`);
}

function printRepaired({ repaired }: CheckResult): void {
  if (!repaired) return;
  say();
  const [change, ...rest] = describeRepaired(repaired);
  say(`${repaired.verdict === 'independent' ? 'Fix' : 'Tried'}: ${change}`);
  for (const sentence of rest) say(`  ${sentence}`);
  if (repaired.patch) say('  `looplab fix` proves it and prints it, and with --write applies it.');
}

export function printLines({ lines }: Pick<CheckResult, 'lines'>): void {
  const shown = lines.slice(0, LINES_SHOWN);
  if (shown.length === 0) return;
  const isOneFix = shown.length > 1 && shown.every(({ fix }) => fix === shown[0]?.fix);
  const places = shown.map(placeOf);
  const width = Math.max(...places.map(({ length }) => length));
  for (const [index, line] of shown.entries()) {
    say();
    say(`${places[index]?.padStart(width)}  ${shortened(line.code)}`);
    say(`${line.status.padStart(width)}  ${line.summary}${line.via ? ` (in ${line.via})` : ''}`);
    if (!isOneFix) say(`${'fix'.padStart(width)}  ${line.fix}`);
  }
  const more = lines.length - shown.length;
  if (more > 0 || isOneFix) say();
  if (more > 0) say(`--json and --report list ${more} more.`);
  if (isOneFix) say(`For each of these: ${shown[0]?.fix}`);
}

/** A minified line holds the whole game, so there the column matters. */
function placeOf(line: Line): string {
  const isCut = line.excerpt.mark.start !== line.column - 1;
  return (labelOf(line) + (isCut ? `:${line.column}` : '')).padStart('confirmed'.length);
}

function printSpeeds({ rates, hitchSpeed, findings }: CheckResult): void {
  say();
  say('Speed of the thing that differs most, relative to 60 Hz, on simulated displays:');
  printTable(
    [...rates.map(({ hz }) => `${hz} Hz`), 'Hitches'],
    [[...rates.map(({ speed }) => speed), hitchSpeed].map(formatSpeed)],
    0,
  );
  for (const finding of findings.slice(0, FINDINGS_SHOWN)) {
    const speeds = finding.rates.map(({ hz, speed }) => `${formatSpeed(speed)} at ${hz}`);
    say(`- ${findingTitle(finding)}${finding.site ? `, drawn at ${finding.site}` : ''}`);
    say(`  ${CHANNEL_NAMES[finding.channel]}: ${speeds.join(', ')} Hz`);
    if (finding.lines.length > 0) say(`  changed by ${finding.lines.join(', ')}`);
  }
  if (findings.length > FINDINGS_SHOWN) say('--json and --report list more.');
}

function printAdvice({ cause, fix, code }: Advice): void {
  say();
  say(`Likely cause: ${cause}`);
  say(`Fix: ${fix}`);
  for (const line of code.split('\n')) say(`    ${line}`);
}
