import { attempt, notify } from './notices.ts';

/** Puts text on the clipboard, and tells the user how it went. `what` follows "Copied". */
export function copyText(text: string, what: string): Promise<void> {
  return attempt(async () => {
    await navigator.clipboard.writeText(text);
    notify(`Copied ${what}.`);
  });
}
