import type { Collector } from '../collector.ts';
import { excerpt, Fault } from '../fault.ts';
import type { Reading, TableFormat } from '../format.ts';
import type { Line } from '../table/lines.ts';
import type { Table } from '../table/table.ts';

const VERSION = 1;
const SIGNATURE = /^[\s"]*#\s*LoopLab recording version ([^\s,;"]+)/i;
const PROCESS = 'LoopLab';

/**
 * The text of a recording, to save as a `.csv` file. `about` goes above the frames as notes for
 * people, such as `{ model: 'semi-fixed', display: '60 Hz' }`.
 */
export function writeRecording(
  frameTimesMs: Iterable<number>,
  about: Record<string, string | number> = {},
): string {
  // A delimiter would start a new cell, where a spreadsheet would run "=..." as a formula.
  const notes = Object.entries(about).map(([name, value]) =>
    `# ${name}: ${value}`.replace(/[\p{Cc}\s,;"]+/gu, ' '),
  );
  const frames = Array.from(frameTimesMs, (ms) => ms.toFixed(4));
  const lines = [`# LoopLab recording version ${VERSION}`, ...notes, 'frame_time_ms', ...frames];
  return `${lines.join('\n')}\n`;
}

export const recording: TableFormat = {
  recognises: (_header, above) => above.some(isSignature),

  read(table: Table, collector: Collector, above: Line[]): Reading {
    for (const line of above.filter(isSignature)) checkVersion(line);
    const column = table.header.column('frametimems');
    if (column < 0)
      throw new Fault('the header frame_time_ms is missing.', table.header.line.number);
    const stream = collector.addStream(PROCESS);
    for (const row of table.rows(collector)) {
      collector.addFrame(stream, table.number(row, column), row.line.number);
    }
    return { format: 'looplab', formatName: 'LoopLab recording' };
  },
};

function isSignature({ text }: Line): boolean {
  return SIGNATURE.test(text);
}

function checkVersion({ text, number }: Line): void {
  const version = SIGNATURE.exec(text)?.[1] ?? '';
  if (Number(version) === VERSION) return;
  throw new Fault(
    `this recording has version ${excerpt(version)}, and this LoopLab reads version ${VERSION}. Update LoopLab to open it.`,
    number,
  );
}
