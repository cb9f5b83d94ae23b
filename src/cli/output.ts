import Table from 'cli-table3';
import { InputError } from '../common/input-error.ts';
import { shareable } from '../common/shareable.ts';

export function isOnGitHub(): boolean {
  return process.env.GITHUB_ACTIONS === 'true';
}

/** Text from a file must steer neither the terminal nor the runner that reads a job's log. */
export function printable(text: string): string {
  const line = text.replace(/\p{Cc}/gu, '\uFFFD');
  return isOnGitHub() ? line.replace(/^(\s*):(?=:)/, '$1: ').replaceAll('##[', '## [') : line;
}

/** It reads back the same, but holds nothing that a runner would take for a command. */
export function jsonText(value: unknown): string {
  return JSON.stringify(value, null, 2).replaceAll('##[', '#\\u0023[');
}

/** What may leave this computer names its files from the current folder. */
export function shared<Value>(value: Value): Value {
  return shareable(value, process.cwd());
}

export function say(...lines: string[]): void {
  for (const line of lines) console.log(printable(line));
}

export function printJson(value: unknown): void {
  console.log(jsonText(shared(value)));
}

/** Says what ended a command. Anything but an `InputError` is a fault of ours. */
export function printFailure(error: unknown): void {
  const trace = (error instanceof Error && error.stack) || String(error);
  const lines =
    error instanceof InputError
      ? [`error: ${error.message}`]
      : ['error: LoopLab itself failed, which says nothing of the game.', ...trace.split('\n')];
  for (const line of lines) console.error(printable(line));
}

/** Prints rows under an optional heading. The first `textColumns` align left, figures right. */
export function printTable(head: string[], rows: string[][], textColumns: number = 1): void {
  const table = new Table({
    head: head.map(printable),
    colAligns: (rows[0] ?? head).map((_, column) => (column < textColumns ? 'left' : 'right')),
    style: { head: [], border: [], compact: true },
  });
  for (const row of rows) table.push(row.map(printable));
  console.log(table.toString());
}
