import { signal } from '@preact/signals';
import type { NoticeKind } from '../../bridge/notices.ts';
import { messageOf } from '../../common/input-error.ts';

export interface Notice {
  text: string;
  kind: NoticeKind;
  /** A button on the notice. */
  action?: { label: string; run(): void };
}

/** Long enough to read a line. Errors stay until they are dismissed. */
const INFO_LIFETIME_MS = 6000;
/** Long enough to see what has changed, and then reach the button. */
const ACTION_LIFETIME_MS = 15_000;

export const notices = signal<readonly Notice[]>([]);

/** Shows a message over whichever screen is open. */
export function notify(text: string, kind: NoticeKind = 'info'): void {
  const notice = { text, kind };
  notices.value = [...notices.peek().filter((shown) => shown.text !== text), notice];
  if (kind === 'info') setTimeout(() => dismiss(notice), INFO_LIFETIME_MS);
}

/** Shows a message with a button. It replaces the last such message, whose button is out of date. */
export function offer(text: string, label: string, run: () => void): void {
  const notice: Notice = { text, kind: 'info', action: { label, run } };
  notices.value = [...notices.peek().filter((shown) => !shown.action), notice];
  setTimeout(() => dismiss(notice), ACTION_LIFETIME_MS);
}

/** Takes away the message whose button has this label, now that the button would do nothing. */
export function withdrawOffer(label: string): void {
  notices.value = notices.peek().filter(({ action }) => action?.label !== label);
}

export function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((shown) => shown !== notice);
}

/** Does it, and turns whatever goes wrong into a message. */
export async function attempt<Result>(action: () => Result): Promise<Awaited<Result> | undefined> {
  try {
    return await action();
  } catch (error) {
    notify(messageOf(error), 'error');
    return undefined;
  }
}
