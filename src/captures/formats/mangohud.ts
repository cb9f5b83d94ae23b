import { median } from '../../common/statistics.ts';
import type { NotReplayable } from '../capture.ts';
import type { Collector } from '../collector.ts';
import { Fault } from '../fault.ts';
import type { Reading, TableFormat } from '../format.ts';
import type { Table } from '../table/table.ts';

const REMEDY = 'Record with MangoHud 0.6.9 or later and log_interval=0 in its configuration.';

const SAMPLED: NotReplayable = {
  reason: 'MangoHud logged one frame at each interval, so the frames and hitches between are lost.',
  remedy: REMEDY,
};

/** Some logs hold the system's uptime as a frame time. No PC boots into a game this fast. */
const UPTIME_MS = 10_000;
const NS_PER_MS = 1e6;
/** A word where a number belongs, other than the "inf" and "nan" that MangoHud writes. */
const TOTALS = /^(?!inf|nan)\p{L}/iu;

export const mangoHud: TableFormat = {
  recognises: (header) =>
    header.has('fps', 'cpuload') ||
    header.has('fps', 'frametime', 'elapsed') ||
    (header.names[0] === 'fps' && header.names[1] === 'frametime'),

  read(table: Table, collector: Collector): Reading {
    const { header } = table;
    const [fps, frameTime] = [header.column('fps'), header.column('frametime')];
    const elapsed = header.column('elapsed');
    if (frameTime < 0) {
      throw new Fault(`this MangoHud log has no frame times. ${REMEDY}`, header.line.number);
    }
    const unitsPerMs = unitsPerMsOf(table, fps, frameTime);
    const stream = collector.addStream();
    const clock = new ClockCheck();
    let previousMs = Number.NaN;

    for (const row of table.rows(collector)) {
      const { number, ended } = row.line;
      const frameMs = table.number(row, frameTime) / unitsPerMs;
      const nowMs = table.number(row, elapsed) / NS_PER_MS;
      const stepMs = nowMs - previousMs;
      previousMs = nowMs;
      if (!ended && elapsed >= 0 && (stepMs < 0 || Number.isNaN(nowMs))) {
        collector.skip('the last line is cut off', number);
      } else if (TOTALS.test(row.cell(0))) {
        collector.skip('the row is not a frame', number);
      } else if (frameMs > UPTIME_MS && frameMs > 10 * (stepMs || nowMs)) {
        collector.skip('the frame time is far longer than the time that passed', number);
      } else if (collector.addFrame(stream, frameMs, number) && stepMs >= 0) {
        clock.add(frameMs, stepMs);
      }
    }
    if (elapsed < 0) {
      stream.warnings.add('The log has no elapsed column to show that it holds every frame.');
    }
    const reading = { format: 'mangohud', formatName: 'MangoHud' };
    return clock.showsSampling() ? { ...reading, notReplayable: SAMPLED } : reading;
  },
};

/** Versions before 0.6.9 write microseconds under the same name. The fps column tells which. */
function unitsPerMsOf(table: Table, fps: number, frameTime: number): number {
  if (table.sample.length === 0) return 1;
  const products = table.sample
    .map((row) => table.number(row, fps) * table.number(row, frameTime))
    .filter((product) => product > 0);
  const found = median(products) / 1000;
  const unitsPerMs = [1, 1000].find((units) => found > units / 10 && found < units * 10);
  if (unitsPerMs) return unitsPerMs;
  throw new Fault(
    'frametime and fps do not agree, in milliseconds or in microseconds.',
    table.sample[0]?.line.number,
  );
}

/** The log does not say whether it has every frame, but then each lasts as long as its row's step. */
class ClockCheck {
  #rows = 0;
  #agreeing = 0;
  #steady = 0;
  #framesMs = 0;
  #elapsedMs = 0;
  #previousStepMs = Number.NaN;

  add(frameMs: number, stepMs: number): void {
    const near = (ms: number): boolean => Math.abs(ms - stepMs) <= 0.1 + stepMs * 0.02;
    this.#rows++;
    if (near(frameMs)) this.#agreeing++;
    if (near(this.#previousStepMs)) this.#steady++;
    this.#framesMs += frameMs;
    this.#elapsedMs += stepMs;
    this.#previousStepMs = stepMs;
  }

  showsSampling(): boolean {
    // A pause in a per-frame log spoils the totals, but only one row.
    if (this.#agreeing >= this.#rows * 0.9) return false;
    if (Math.abs(this.#framesMs / this.#elapsedMs - 1) > 0.1) return true;
    // Frames about as long as the interval add up by accident. Then the rows tick like a timer.
    return this.#steady > this.#rows / 2 && this.#agreeing < this.#rows / 2;
  }
}
