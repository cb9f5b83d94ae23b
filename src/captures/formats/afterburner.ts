import type { NotReplayable } from '../capture.ts';
import type { Collector } from '../collector.ts';
import { Fault } from '../fault.ts';
import type { Reading, TableFormat } from '../format.ts';
import { Header } from '../table/header.ts';
import type { Table } from '../table/table.ts';

/** Each line starts with a code that says what it holds. */
const SENSOR_NAMES = 2;
const SAMPLE = 80;

const SAMPLED: NotReplayable = {
  reason:
    'Afterburner polls the frame time about once a second, so most frames are not in its log.',
  remedy: 'Record with PresentMon or CapFrameX, which log every frame.',
};

export const afterburner: TableFormat = {
  recognises: (header, above) =>
    Number(header.names[0]) === SENSOR_NAMES &&
    above.some(({ text }) => /hardware monitoring log/i.test(text)),

  read(table: Table, collector: Collector): Reading {
    let { header } = table;
    if (!header.has('frametime')) {
      const cause = `this Afterburner log has no Frametime sensor. ${SAMPLED.remedy}`;
      throw new Fault(cause, header.line.number);
    }
    const stream = collector.addStream();
    for (const row of table.allRows()) {
      const { number, ended } = row.line;
      const code = Number(row.cell(0));
      // Afterburner appends each session to the same file, with sensors of its own.
      if (code === SENSOR_NAMES) header = new Header(row.line);
      else if (Number.isNaN(code)) collector.skip('the row has no record code', number);
      else if (code !== SAMPLE) continue;
      else if (row.width < header.names.length) {
        collector.skip(ended ? 'the row has too few cells' : 'the last line is cut off', number);
      } else if (row.filledWidth > header.names.length) {
        collector.skip('the row has more cells than the header', number);
      } else collector.addFrame(stream, table.number(row, header.column('frametime')), number);
    }
    return { format: 'afterburner', formatName: 'MSI Afterburner', notReplayable: SAMPLED };
  },
};
