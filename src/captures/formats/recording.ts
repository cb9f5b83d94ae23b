import type { Collector } from '../collector.ts';
import { excerpt, Fault } from '../fault.ts';
import type { Reading, TableFormat } from '../format.ts';
import type { TextLine } from '../table/lines.ts';
import type { Table } from '../table/table.ts';

const VERSION = 1;
const SIGNATURE = /^[\s"]*#\s*LoopLab\srecording\sversion\s([^\s,;"]+)/i;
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
  // Another version may have any header, and must still be refused by name.
  recognises: (header, above) =>
    above.some((line) => SIGNATURE.test(line.text)) &&
    (header.has('frametimems') || above.some(isOtherVersion)),

  read(table: Table, collector: Collector, above: TextLine[]): Reading {
    const other = above.find(isOtherVersion);
    if (other) {
      throw new Fault(
        `this LoopLab reads recordings of version ${VERSION}, not ${excerpt(versionOf(other) ?? '')}. Update LoopLab to open it.`,
        other.number,
      );
    }
    const column = table.header.column('frametimems');
    const stream = collector.addStream(PROCESS);
    for (const row of table.rows(collector)) {
      collector.addFrame(stream, table.number(row, column), row.line.number);
    }
    return { format: 'looplab', formatName: 'LoopLab recording' };
  },
};

function versionOf({ text }: TextLine): string | undefined {
  return SIGNATURE.exec(text)?.[1];
}

function isOtherVersion(line: TextLine): boolean {
  return Number(versionOf(line) ?? VERSION) !== VERSION;
}
