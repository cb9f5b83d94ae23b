import { describeRepaired, findingRemarks } from '../../check/line-wording.ts';
import type { ProjectResult } from '../../check/project/verdict.ts';
import type { Finding, Line } from '../../check/result.ts';
import {
  type Drawers,
  draw,
  type ListEntry,
  type SectionOptions,
  sectionsOf,
} from '../../check/sections.ts';
import { CHANNEL_NAMES, findingTitle, formatSpeed } from '../../check/wording.ts';
import { describeInput } from '../../game/input.ts';
import { labelOf } from '../../measure/code/code.ts';
import { printTable, say } from '../output.ts';

const LINES_SHOWN = 12;
const FINDINGS_SHOWN = 5;
const ENTRIES_SHOWN = 12;
const LONGEST_CODE = 100;

export function printResult(result: ProjectResult, view: SectionOptions = {}): void {
  for (const section of sectionsOf(result, view)) draw(section, PRINTERS);
}

const PRINTERS: Drawers<void> = {
  verdict({ verdict, summary, notes }): void {
    say(`${verdict}: ${summary}`, ...notes.map((note) => `Note: ${note}`));
  },
  list({ heading, entries }): void {
    const colon = heading.includes(':') ? '' : ':';
    say('', heading + colon, ...entries.slice(0, ENTRIES_SHOWN).map(formatEntry));
    sayRest(entries.length - ENTRIES_SHOWN);
  },
  replay(): void {},
  lines: printLines,
  patch({ repaired }): void {
    const [change, ...rest] = describeRepaired(repaired);
    if (repaired.patch)
      rest.push('`looplab fix` proves it and prints it, and with --write applies it.');
    say(
      '',
      `${repaired.verdict === 'independent' ? 'Fix' : 'Tried'}: ${change}`,
      ...rest.map(indented),
    );
  },
  risks({ risks }): void {
    for (const { id, summary, fix, file, line } of risks) {
      say('', `Risk (${id})${file ? ` at ${file}:${line}` : ''}: ${summary}`, indented(fix));
    }
  },
  accepted({ accepted, unmatched }): void {
    if (accepted.length + unmatched.length > 0) say('');
    for (const line of accepted)
      say(`Accepted: ${labelOf(line)}  ${shortened(line.code)}  (${line.reason})`);
    for (const { file, code, problem } of unmatched) {
      say(`Accepted, but no longer matches: ${file}  ${shortened(code)}`, indented(problem));
    }
  },
  scenarios({ scenarios, shown }): void {
    for (const { name, verdict, summary, coverage } of scenarios) {
      say('', `Scenario "${name}" is ${verdict}: ${summary}`, indented(coverage.summary));
    }
    say('', `The figures that follow are those of "${shown}".`);
  },
  advice({ advice }): void {
    for (const { cause, fix, code } of advice) {
      say(
        '',
        `Likely cause: ${cause}`,
        `Remedy: ${fix}`,
        ...code.split('\n').map(indented).map(indented),
      );
    }
  },
  speeds({ rates, hitchSpeed }): void {
    say('', 'Speed of the thing that differs most, relative to 60 Hz, on simulated displays:');
    printTable(
      [...rates.map(({ hz }) => `${hz} Hz`), 'Hitches'],
      [[...rates.map(({ speed }) => speed), hitchSpeed].map(formatSpeed)],
      0,
    );
  },
  findings({ findings }): void {
    say('', ...findings.slice(0, FINDINGS_SHOWN).flatMap(formatFinding));
    sayRest(findings.length - FINDINGS_SHOWN);
  },
  coverage({ coverage, explored }): void {
    say('');
    if (explored && explored.steps.length > 0) {
      say(
        `Played by itself: ${explored.steps.join('. ')}.`,
        indented(describeInput(explored.input).join(' ')),
      );
    }
    say(`Covered: ${[coverage.summary, ...coverage.limits].join(' ')}`);
  },
};

function printLines({ lines }: { lines: Line[] }): void {
  const shown = lines.slice(0, LINES_SHOWN);
  const isOneFix = shown.length > 1 && shown.every(({ fix }) => fix === shown[0]?.fix);
  const places = shown.map(placeOf);
  const width = Math.max(...places.map(({ length }) => length));
  for (const [index, line] of shown.entries()) {
    const status = line.wasTried || line.status === 'confirmed' ? line.status : 'not tried';
    say('', `${places[index]?.padStart(width)}  ${shortened(line.code)}`);
    say(`${status.padStart(width)}  ${line.summary}${line.via ? ` (in ${line.via})` : ''}`);
    if (!isOneFix) say(`${'fix'.padStart(width)}  ${line.fix}`);
  }
  if (lines.length > shown.length || isOneFix) say('');
  sayRest(lines.length - shown.length);
  if (isOneFix) say(`For each of these: ${shown[0]?.fix}`);
}

/** A minified line holds the whole game, so there the column matters. */
function placeOf(line: Line): string {
  const isCut = line.excerpt.mark.start !== line.column - 1;
  return (labelOf(line) + (isCut ? `:${line.column}` : '')).padStart('confirmed'.length);
}

function formatFinding(finding: Finding): string[] {
  const { site, channel, rates, difference, lines } = finding;
  const speeds = rates.map(({ hz, speed }) => `${formatSpeed(speed)} at ${hz}`);
  const details = [
    ...(difference ? [] : [`${CHANNEL_NAMES[channel]}: ${speeds.join(', ')} Hz`]),
    ...findingRemarks(finding),
    ...(lines.length > 0 ? [`changed by ${lines.join(', ')}`] : []),
  ];
  return [
    `- ${findingTitle(finding)}${site ? `, drawn at ${site}` : ''}`,
    ...details.map(indented),
  ];
}

function formatEntry({ badge, place, text, isCode }: ListEntry): string {
  const parts = [badge?.text.toLowerCase(), place, isCode ? shortened(text) : text];
  return indented(parts.filter(Boolean).join('  '));
}

function sayRest(count: number): void {
  if (count > 0) say(`--json and --report list ${count} more.`);
}

function indented(text: string): string {
  return `  ${text}`;
}

function shortened(code: string): string {
  return code.length > LONGEST_CODE ? `${code.slice(0, LONGEST_CODE)}…` : code;
}
