import type { Collector } from '../collector.ts';
import { excerpt, Fault } from '../fault.ts';
import type { Reading, TableFormat } from '../format.ts';
import { Header } from '../table/header.ts';
import { isComment, type TextLine } from '../table/lines.ts';
import { isNumber } from '../table/numbers.ts';
import { Row } from '../table/row.ts';
import { Table } from '../table/table.ts';
import { MS_PER_UNIT, risesLikeAClock, UNIT_NAMES, unitIn, whyUnitIsUnclear } from '../units.ts';

const FRAME_TIME =
  /^(ms|milliseconds|frame-?times?(ms)?|(frame(-?times?)?|delta(time)?|dt|duration)[([]?ms[)\]]?)$/;
const IN_OTHER_UNIT = /^(frame-?times?|delta(time)?|dt)[([]?(s|sec|seconds|us|μs|ns)[)\]]?$/;
const NOT_TIMES = /^(fps|frame|frame ?rate|.*[([_]fps[)\]]?)$/i;

/** The start of a number, or of what programs write for a missing one. Above it is the title. */
const VALUE = /^[\s"]*([+-]?[.,]?\d|#|[+-]?(nan|n\/?a|inf|infinity|null)[\s",;]*$)/i;

/** Any table with a column that is named as frame times. */
export const namedColumn: TableFormat = {
  recognises: (header) => frameTimeNames(header).length > 0,

  read(table: Table, collector: Collector): Reading {
    const { names, line } = table.header;
    const [name = '', other] = frameTimeNames(table.header);
    if (other) {
      const both = `${excerpt(name)} and ${excerpt(other)}`;
      throw new Fault(`${both} could each be the frame times. Keep only one.`, line.number);
    }
    return readColumn(table, collector, names.indexOf(name));
  },
};

function frameTimeNames({ names }: Header): string[] {
  const inMs = names.filter((name) => FRAME_TIME.test(name));
  return inMs.length > 0 ? inMs : names.filter((name) => IN_OTHER_UNIT.test(name));
}

/** Numbers alone, one to a line, under any title or none. Undefined if the file is not that. */
export function findBareColumn(head: TextLine[], rest: Iterable<TextLine>): Table | undefined {
  const lines = head.filter((line) => !isComment(line));
  const start = lines.findIndex(({ text }) => VALUE.test(text.normalize('NFKC')));
  const body = start < 0 ? [] : lines.slice(start);
  const numbers = body.filter(holdsOneNumber);
  if (numbers.length === 0 || numbers.length < body.length / 2) return undefined;

  const title = lines[start - 1];
  const heading = title?.text.replace(/[";]|,+$/g, '').trim() ?? '';
  if (title && NOT_TIMES.test(heading)) {
    const cause = `the column is headed ${excerpt(title.text)}, but it must hold frame times.`;
    throw new Fault(cause, title.number);
  }
  refuseTwoColumns(numbers, title);
  const delimiter = numbers.every(endsInPadding) ? numbers[0]?.text.trimEnd().at(-1) : '';
  const name = `time_${unitIn(heading) ?? ''}`;
  return new Table(new Header({ number: 0, text: `${name}${delimiter}`, ended: true }), body, rest);
}

/** A wrong unit would pass any budget, so a column whose unit is in doubt is refused. */
export function readColumn(table: Table, collector: Collector, column: number): Reading {
  const { line, delimiter } = table.header;
  const headed = unitIn(new Row(line, delimiter).cell(column));
  const unit = collector.unit ?? headed ?? 'ms';
  const stream = collector.addStream();
  for (const row of table.rows(collector)) {
    collector.addFrame(stream, table.number(row, column) * MS_PER_UNIT[unit], row.line.number);
  }
  const timesMs = stream.frameTimesMs.toArray();
  if (risesLikeAClock(timesMs)) {
    const reason = 'the values keep rising, as timestamps do';
    if (!collector.unit && !headed) {
      throw new Fault(
        `${reason}. Write each frame's duration. If these are durations, head the column frame_time_ms or give --unit.`,
      );
    }
    stream.warnings.add(`The column was read as frame times, but ${reason}.`);
  }
  const reason = !collector.unit && whyUnitIsUnclear(timesMs, headed);
  if (reason) throw new Fault(reason);
  return { format: 'plain', formatName: `Column of ${UNIT_NAMES[unit]}` };
}

function endsInPadding({ text }: TextLine): boolean {
  return /[,;]$/.test(text.trimEnd());
}

function holdsOneNumber(line: TextLine): boolean {
  const row = new Row(line, line.text.trimEnd().endsWith(',') ? ',' : ';');
  return row.filledWidth === 1 && isNumber(row.cell(0));
}

/** "7,16" is one number with a decimal comma, or frame 7 lasting 16 ms. */
function refuseTwoColumns(numbers: TextLine[], title: TextLine | undefined): void {
  const [first] = numbers;
  if (!first || !numbers.every(({ text }) => /^\s*\d+,\d+\s*$/.test(text))) return;
  const from = Number.parseInt(first.text, 10);
  const counts = numbers.every(({ text }, index) => Number.parseInt(text, 10) === from + index);
  const twoNames = title !== undefined && /^[^,]+,[^,\s][^,]*$/.test(title.text);
  if (!twoNames && !(counts && numbers.length > 2)) return;
  throw new Fault(
    `${excerpt(first.text)} could be one number or two columns. Head the frame times frame_time_ms.`,
    first.number,
  );
}
