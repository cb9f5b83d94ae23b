import { messageOf } from '../../input-error.ts';
import { saveFile } from '../platform/files.ts';
import { notify } from '../ui/notices.ts';

const VERSION = 1;

/** Saves a report as JSON that says what it is. */
export async function exportReport(kind: 'savings' | 'computer', report: object): Promise<void> {
  const json = JSON.stringify({ format: `looplab-${kind}`, version: VERSION, ...report }, null, 2);
  await saveText(`looplab-${kind}.json`, `${json}\n`);
}

/** Asks where to save, and tells the user how it went. True if it was saved. */
export async function saveText(name: string, text: string): Promise<boolean> {
  try {
    const saved = await saveFile(name, text);
    if (saved) notify(`Saved ${saved}.`, 'info');
    return saved !== undefined;
  } catch (error) {
    notify(messageOf(error), 'error');
    return false;
  }
}
