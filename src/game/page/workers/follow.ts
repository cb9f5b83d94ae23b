import { messageOf } from '../../../common/input-error.ts';
import { wrap } from '../patch.ts';
import { nextTask } from '../real.ts';
import type { Session } from '../session.ts';
import { endpointFor, replacePost } from './messaging.ts';
import {
  type Command,
  channelEnds,
  onEnvelope,
  postEnvelope,
  type Realm,
  type RealPost,
  type Report,
} from './protocol.ts';
import { runInRealTime } from './real-time.ts';

/** A worker that has read its way this far ahead of the page is in a loop that never yields. */
const MOST_AHEAD_MS = 5000;

const realPost = globalThis.postMessage as unknown as RealPost;

export function reportToParent(report: Report, from: Realm): void {
  postEnvelope(realPost.bind(globalThis), from, report);
}

/** Makes this worker take its turns when the page says so. */
export function followPage(session: Session): void {
  const { clock, loads, router } = session;
  let pageMs = clock.nowMs;
  let isFree = false;

  const goFree = (): void => {
    if (!isFree) void runInRealTime(session);
    isFree = true;
  };
  const wake = async ({ nowMs, onShow, message }: Command & { type: 'wake' }): Promise<void> => {
    if (isFree) return message && router.deliver(message);
    pageMs = Math.max(nowMs, clock.busyUntilMs);
    await session.advance(nowMs, onShow);
    clock.nowMs = Math.max(clock.nowMs, nowMs);
    if (message) await session.takeMessage(message);
    const { dueMs, busyUntilMs } = clock;
    router.report({ type: 'done', dueMs, busyUntilMs, isLoading: loads.isBusy });
    if (loads.isBusy) void loads.ended().then(() => router.report({ type: 'loaded' }));
  };
  onEnvelope<Command>(self, (to, command) => {
    if (to !== router.realm || command.type === 'terminate') router.command(to, command);
    else if (command.type === 'wake') void wake(command);
    else if (command.type === 'ask') router.report(answersTo(session, command.question));
    else goFree();
  });

  const block = (): void => {
    if (!isFree) router.report({ type: 'blocking' });
    goFree();
  };
  wrap(Atomics, 'wait', (_self, _args, proceed) => {
    block();
    return proceed();
  });
  router.add(self, channelEnds(router.realm)[1], endpointFor(router, self, realPost));
  replacePost(router, self);
  wrap(self, 'postMessage', (_self, _args, proceed) => {
    if (clock.nowMs - pageMs > MOST_AHEAD_MS) block();
    return proceed();
  });
  // What it posts in the rest of this task is still delivered.
  self.close = (): void =>
    void nextTask().then(() => router.report({ type: 'ended', worker: router.realm }));
  router.report({ type: 'joined' });
}

function answersTo(session: Session, question: string): Report {
  try {
    return { type: 'answers', json: session.askAsJson(question) };
  } catch (error) {
    return { type: 'answers', json: [], error: messageOf(error) };
  }
}
