import type { Collector } from '../collector.ts';
import { Fault } from '../fault.ts';
import type { Reading, TableFormat } from '../format.ts';
import type { Table } from '../table/table.ts';
import { readColumn } from './plain.ts';

/** FRAPS writes the time at which each frame began, so N rows give N - 1 frames. */
export const fraps: TableFormat = {
  recognises: (header) => header.has('frame', 'time(ms)'),

  read(table: Table, collector: Collector): Reading {
    const [frame, time] = [table.header.column('frame'), table.header.column('time(ms)')];
    if (holdsDurations(table, time)) return readColumn(table, collector, time);

    const stream = collector.addStream();
    let previous: { index: number; timeMs: number } | undefined;
    for (const row of table.rows(collector)) {
      const { number, ended } = row.line;
      const [index, timeMs] = [table.number(row, frame), table.number(row, time)];
      const goesBack = previous !== undefined && timeMs < previous.timeMs;
      if (!ended && goesBack) collector.skip('the last line is cut off', number);
      else if (Number.isNaN(index + timeMs)) collector.skip('the row is not two numbers', number);
      else if (goesBack) {
        throw new Fault('the time goes backwards. Keep one capture to a file, in order.', number);
      } else {
        // Across a missing row the difference is several frames, and would pass for a hitch.
        if (previous?.index === index - 1) {
          collector.addFrame(stream, timeMs - previous.timeMs, number);
        } else if (previous) collector.skip('the frame before it is missing', number);
        previous = { index, timeMs };
      }
    }
    return { format: 'fraps', formatName: 'FRAPS' };
  },
};

/** Other programs put durations under the same header. Those often fail to rise; a clock does not. */
function holdsDurations(table: Table, time: number): boolean {
  const times = table.sample.map((row) => table.number(row, time));
  const stalls = times.filter((ms, index) => ms <= (times[index - 1] ?? Number.NaN)).length;
  return times[0] !== 0 && stalls > times.length / 5;
}
