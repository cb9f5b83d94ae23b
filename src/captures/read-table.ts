import type { Collector } from './collector.ts';
import { excerpt, Fault } from './fault.ts';
import type { Reading, TableFormat } from './format.ts';
import { TABLE_FORMATS } from './formats/index.ts';
import { findBareColumn, namedColumn, readColumn } from './formats/plain.ts';
import { refuseSummary } from './formats/summary.ts';
import { Header } from './table/header.ts';
import { isComment, readLines, type TextLine } from './table/lines.ts';
import { isNumber } from './table/numbers.ts';
import { Table } from './table/table.ts';

/** Titles, notes and system information never run longer than this. */
const HEADER_WITHIN_LINES = 100;
/** Leaves a fair sample of rows below the header, even under Afterburner's list of sensors. */
const HEAD_LINES = 400;

interface Found {
  format: TableFormat;
  header: Header;
  above: TextLine[];
}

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
    const found = findHeader(headers, head, formats);
    if (!found) return undefined;
    const table = new Table(found.header, head.slice(found.above.length + 1), lines);
    return found.format.read(table, collector, found.above);
  };

  const known = readAs(TABLE_FORMATS);
  if (known) return known;
  headers.forEach(refuseSummary);
  const named = readAs([namedColumn]);
  if (named) return named;
  const bare = findBareColumn(head, lines);
  if (bare) return readColumn(bare, collector, 0);
  throw new Fault(
    `${excerpt(first.text)} does not start a capture. LoopLab reads PresentMon, OCAT, FrameView, CapFrameX, MangoHud and FRAPS files, Chrome traces, and a column of frame times, alone or headed frame_time_ms.`,
    first.number,
  );
}

/** The last header before its numbers begin, since a title such as "Frame times" can pass for one. */
function findHeader(
  headers: Header[],
  head: TextLine[],
  formats: TableFormat[],
): Found | undefined {
  let found: Found | undefined;
  for (const header of headers) {
    if (found && header.names.some(isNumber)) break;
    const above = head.slice(0, head.indexOf(header.line));
    const format = formats.find((format) => format.recognises(header, above));
    if (format) found = { format, header, above };
  }
  return found;
}

function take(lines: Iterator<TextLine>, count: number): TextLine[] {
  const taken: TextLine[] = [];
  while (taken.length < count) {
    const next = lines.next();
    if (next.done) break;
    taken.push(next.value);
  }
  return taken;
}
