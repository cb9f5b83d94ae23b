import { Fault } from '../fault.ts';
import type { Header } from '../table/header.ts';

const SUMMARY_COLUMN = /^(0\.1%minfps|avgfps|averagefps)/;

/** Tools save a summary beside each log, and it is easy to pick the wrong file. */
export function refuseSummary(header: Header): void {
  const { names } = header;
  const isSummary =
    (names.length > 2 && names.some((name) => SUMMARY_COLUMN.test(name))) ||
    header.has('frames', 'min', 'max', 'avg') ||
    names.join() === 'fps';
  if (!isSummary) return;
  throw new Fault(
    'this is a summary with no frame times, so it cannot be replayed. Open the per-frame log that was saved beside it, or record one with PresentMon, CapFrameX or MangoHud (log_interval=0).',
    header.line.number,
  );
}
