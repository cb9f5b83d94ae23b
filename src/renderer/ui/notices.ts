import { signal } from '@preact/signals';

export interface Notice {
  text: string;
  kind: 'info' | 'error';
}

/** Long enough to read a line. Errors stay until they are dismissed. */
const INFO_LIFETIME_MS = 6000;

export const notices = signal<readonly Notice[]>([]);

/** Shows a message over whichever screen is open. */
export function notify(text: string, kind: Notice['kind'] = 'info'): void {
  const notice = { text, kind };
  notices.value = [...notices.peek().filter((shown) => shown.text !== text), notice];
  if (kind === 'info') setTimeout(() => dismiss(notice), INFO_LIFETIME_MS);
}

export function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((shown) => shown !== notice);
}
