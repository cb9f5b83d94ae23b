import { saveFile } from '../platform/files.ts';
import { attempt, notify } from './notices.ts';

/** Asks where to save, and tells the user how it went. True if it was saved. */
export async function saveText(
  name: string,
  text: () => string | Promise<string>,
): Promise<boolean> {
  const savedAs = await attempt(async () => saveFile(name, await text()));
  if (savedAs) notify(`Saved ${savedAs}.`);
  return savedAs !== undefined;
}
