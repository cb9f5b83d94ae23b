import { messageOf } from '../../../common/input-error.ts';
import { wrap } from '../patch.ts';
import { nextTask } from '../real.ts';
import type { Session } from '../session.ts';
import { keepUp } from './keep-up.ts';
import { mailboxFor, replacePost } from './mail.ts';
import {
  channelEnds,
  type Order,
  onEnvelope,
  postEnvelope,
  type Realm,
  type RealPost,
  type Report,
} from './protocol.ts';

/** A worker that has read its way this far ahead of the page is in a loop that never yields. */
const MOST_AHEAD_MS = 5000;

const realPost = globalThis.postMessage as unknown as RealPost;

export function reportToParent(report: Report, from: Realm): void {
  postEnvelope(realPost.bind(globalThis), from, report);
}

/** Makes this worker take its turns when the page says so. */
export function followPage(session: Session): void {
  const { clock, loads, mailroom } = session;
  let pageMs = clock.nowMs;
  let isFree = false;

  const goFree = (): void => {
    if (!isFree) void keepUp(session);
    isFree = true;
  };
  const wake = async ({ nowMs, onShow, letter }: Order & { type: 'wake' }): Promise<void> => {
    if (isFree) return letter && mailroom.deliver(letter);
    pageMs = Math.max(nowMs, clock.busyUntilMs);
    await session.advance(nowMs, onShow);
    clock.nowMs = Math.max(clock.nowMs, nowMs);
    if (letter) await session.takeLetter(letter);
    const { dueMs, busyUntilMs } = clock;
    mailroom.report({ type: 'done', dueMs, busyUntilMs, isLoading: loads.isBusy });
    if (loads.isBusy) void loads.ended().then(() => mailroom.report({ type: 'loaded' }));
  };
  onEnvelope<Order>(self, (to, order) => {
    if (to !== mailroom.realm || order.type === 'terminate') mailroom.order(to, order);
    else if (order.type === 'wake') void wake(order);
    else if (order.type === 'ask') mailroom.report(answersTo(session, order.question));
    else goFree();
  });

  const block = (): void => {
    if (!isFree) mailroom.report({ type: 'blocking' });
    goFree();
  };
  wrap(Atomics, 'wait', (_self, _args, proceed) => {
    block();
    return proceed();
  });
  mailroom.add(self, channelEnds(mailroom.realm)[1], mailboxFor(mailroom, self, realPost));
  replacePost(mailroom, self);
  wrap(self, 'postMessage', (_self, _args, proceed) => {
    if (clock.nowMs - pageMs > MOST_AHEAD_MS) block();
    return proceed();
  });
  // What it posts in the rest of this task is still delivered.
  self.close = (): void =>
    void nextTask().then(() => mailroom.report({ type: 'ended', worker: mailroom.realm }));
  mailroom.report({ type: 'joined' });
}

function answersTo(session: Session, question: string): Report {
  try {
    return { type: 'answers', json: session.askAsJson(question) };
  } catch (error) {
    return { type: 'answers', json: [], error: messageOf(error) };
  }
}
