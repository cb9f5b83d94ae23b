import { saveText } from '../ui/saving.ts';

const VERSION = 1;

/** Saves a report as JSON that says what it is. */
export async function exportReport(kind: 'savings' | 'computer', report: object): Promise<void> {
  const json = JSON.stringify({ format: `looplab-${kind}`, version: VERSION, ...report }, null, 2);
  await saveText(`looplab-${kind}.json`, () => `${json}\n`);
}
