import type { Collector } from './collector.ts';
import { excerpt, Fault } from './fault.ts';
import type { Reading, TableFormat } from './format.ts';
import { TABLE_FORMATS } from './formats/index.ts';
import { findBareColumn, namedColumn, readColumn } from './formats/plain.ts';
import { refuseSummary } from './formats/summary.ts';
import { Header } from './table/header.ts';
import { isComment, type Line, readLines } from './table/lines.ts';
import { Table } from './table/table.ts';

/** Titles, notes and system information never run longer than this. */
const HEADER_WITHIN_LINES = 100;
/** Leaves a fair sample of rows below the header, even under Afterburner's list of sensors. */
const HEAD_LINES = 400;

/** Finds the header by its names, wherever it stands, and hands the rows to its format. */
export function readTable(pieces: Iterable<string>, collector: Collector): Reading {
  const lines = readLines(pieces);
  const head = take(lines, HEAD_LINES);
  const [first] = head;
  if (!first) throw new Fault('the file is empty.');
  const headers = head
    .filter((line) => !isComment(line))
    .slice(0, HEADER_WITHIN_LINES)
    .map((line) => new Header(line));

  const readAs = (formats: TableFormat[]): Reading | undefined => {
    for (const header of headers) {
      const index = head.indexOf(header.line);
      const above = head.slice(0, index);
      const format = formats.find((format) => format.recognises(header, above));
      if (format)
        return format.read(new Table(header, head.slice(index + 1), lines), collector, above);
    }
    return undefined;
  };

  const known = readAs(TABLE_FORMATS);
  if (known) return known;
  headers.forEach(refuseSummary);
  const named = readAs([namedColumn]);
  if (named) return named;
  const bare = findBareColumn(head, lines);
  if (bare) return readColumn(bare, collector, 0);
  throw new Fault(
    `${excerpt(first.text)} does not start a capture. LoopLab reads PresentMon, OCAT, FrameView, CapFrameX, MangoHud and FRAPS files, and a column of milliseconds, alone or headed frame_time_ms.`,
    first.number,
  );
}

function take(lines: Iterator<Line>, count: number): Line[] {
  const taken: Line[] = [];
  while (taken.length < count) {
    const next = lines.next();
    if (next.done) break;
    taken.push(next.value);
  }
  return taken;
}
