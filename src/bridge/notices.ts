import { topic } from './channel.ts';

export type NoticeKind = 'info' | 'error';

/** Something the main process has to tell the user. */
export const notice = topic<{ text: string; kind: NoticeKind }>('notice');
