import type { Unfollowed } from '../../diagnostics.ts';
import { realNow } from '../real.ts';
import type { Session } from '../session.ts';
import { MessageQueue } from './message-queue.ts';
import {
  type Command,
  channelEnds,
  type Message,
  PAGE,
  type Realm,
  type Report,
} from './protocol.ts';

/** A worker that is silent for longer is in a loop of its own, and is left to it. */
const TIMEOUT_MS = 20_000;
/** Each is a thread and a heap, and some games start a worker for every small job. */
const MOST_KEPT_AFTER_END = 8;

interface TrackedWorker {
  realm: Realm;
  url: string;
  /** `free` runs on real time, and `ended` is kept only for its answers. */
  state: 'starting' | 'in-step' | 'free' | 'ended';
  hasJoined: boolean;
  /** In real time: since when it has owed a report. */
  calledAtMs: number | undefined;
  dueMs: number;
  isLoading: boolean;
  hasCanvas: boolean;
  onAnswers?: (report: Report & { type: 'answers' }) => void;
}

/**
 * The page's hold on all the workers of a game. Only one realm runs at a time, and each message is a
 * turn of its own, so that messages arrive in the same order and at the same time in every run.
 */
export class WorkerScheduler {
  readonly #session: Session;
  readonly #queue = new MessageQueue();
  readonly #members = new Map<Realm, TrackedWorker>();
  readonly #lost: { member: TrackedWorker; isThread: boolean }[] = [];
  #onReport = (): void => undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  /** When a message or a worker next needs a turn. */
  get dueMs(): number {
    return Math.min(this.#queue.dueMs, ...this.#in('in-step').map(({ dueMs }) => dueMs));
  }

  /** Some worker is taking a turn, and nothing else may happen. */
  get isBusy(): boolean {
    return this.#in('in-step').some(({ calledAtMs }) => calledAtMs !== undefined);
  }

  get isLoading(): boolean {
    return this.#in('starting').length > 0 || this.#in('in-step').some((one) => one.isLoading);
  }

  get unfollowed(): Unfollowed[] {
    return this.#lost.map(({ member: { url, hasCanvas }, isThread }) => ({
      what: isThread && !hasCanvas ? 'thread' : 'worker',
      url,
    }));
  }

  /** Settles with the next report. */
  nextReport(): Promise<void> {
    return new Promise((resolve) => {
      this.#onReport = resolve;
    });
  }

  /** Makes every worker due, which brings its clock up to date and tells us its plans. */
  makeAllDue(): void {
    for (const member of this.#in('in-step')) member.dueMs = this.#session.clock.nowMs;
  }

  /** Starts the next turn that is due now. Gives a message if the turn is the page's. */
  next(): Message | 'started' | undefined {
    const { nowMs } = this.#session.clock;
    const { realm, message } = this.#queue.take(nowMs) ?? {};
    if (realm === PAGE) return message;
    const member = message
      ? this.#members.get(realm ?? PAGE)
      : this.#in('in-step').find(({ dueMs, isLoading }) => dueMs <= nowMs && !isLoading);
    if (member && member.state !== 'ended') this.#wake(member, message);
    return member || message ? 'started' : undefined;
  }

  releaseSilent(): void {
    for (const member of this.#in('starting', 'in-step')) {
      if (realNow() - (member.calledAtMs ?? Infinity) > TIMEOUT_MS) this.#release(member, false);
    }
  }

  /** The answers of the workers' instruments, each as JSON. */
  async ask(question: string): Promise<string[]> {
    const asked = this.#in('in-step', 'ended').map(
      (member) =>
        new Promise<string[]>((resolve, reject) => {
          member.onAnswers = ({ json, error }): void =>
            error === undefined ? resolve(json) : reject(new Error(error));
          this.#command(member, { type: 'ask', question });
        }),
    );
    return (await Promise.all(asked)).flat();
  }

  hear(report: Report, from: Realm): void {
    const member = this.#members.get('worker' in report ? report.worker : from);
    const hasEnded = from !== PAGE && (this.#members.get(from)?.state ?? 'ended') === 'ended';
    if (report.type === 'answers') member?.onAnswers?.(report);
    else if (!hasEnded) this.#act(report, from, member);
    // A thread gets its messages at once, since the sender may be waiting for it in shared memory.
    for (const free of this.#in('free')) {
      for (const message of this.#queue.takeFor(free.realm)) this.#wake(free, message);
    }
    this.#onReport();
  }

  #act(report: Report, from: Realm, member: TrackedWorker | undefined): void {
    const { nowMs } = this.#session.clock;
    if (report.type === 'message') this.#queue.send(report.message, nowMs);
    else if (report.type === 'listening') this.#queue.locate(report.address, from);
    else if (report.type === 'gone') this.#queue.locate(report.address, undefined);
    else if (report.type === 'created') this.#add(report.worker, report.url);
    else if (!member) return;
    else if (report.type === 'joined') this.#join(member);
    else if (report.type === 'done') this.#finishTurn(member, report);
    else if (report.type === 'loaded') Object.assign(member, { isLoading: false, dueMs: nowMs });
    else if (report.type === 'blocking') this.#release(member, true);
    else this.#end(member);
  }

  #add(realm: Realm, url: string): void {
    this.#queue.expect(channelEnds(realm)[1]);
    this.#members.set(realm, {
      realm,
      url,
      state: 'starting',
      hasJoined: false,
      calledAtMs: realNow(),
      dueMs: Infinity,
      isLoading: false,
      hasCanvas: false,
    });
  }

  /** Its page script has run. It answers this first call once its own script has. */
  #join(member: TrackedWorker): void {
    member.hasJoined = true;
    if (member.state === 'free') this.#command(member, { type: 'release' });
    else this.#wake(member);
  }

  #finishTurn(member: TrackedWorker, report: Report & { type: 'done' }): void {
    const { dueMs, busyUntilMs, isLoading } = report;
    if (busyUntilMs > this.#session.clock.nowMs) this.#queue.delay(member.realm, busyUntilMs);
    Object.assign(member, { dueMs, isLoading, calledAtMs: undefined });
    if (member.state !== 'starting') return;
    member.state = 'in-step';
    this.#queue.locate(channelEnds(member.realm)[1], member.realm);
  }

  #wake(member: TrackedWorker, message?: Message): void {
    const { clock, onShow } = this.#session;
    if (message?.hasSharedMemory && !message.isReturned) this.#release(member, true);
    member.hasCanvas ||= message?.hasCanvas === true;
    member.calledAtMs = realNow();
    this.#command(member, { type: 'wake', nowMs: clock.nowMs, onShow, message });
  }

  #release(member: TrackedWorker, isThread: boolean): void {
    if (member.state === 'free') return;
    member.state = 'free';
    this.#lost.push({ member, isThread });
    this.#session.foreignClocks.add('worker');
    const { realm, hasJoined } = member;
    this.#queue.locate(channelEnds(realm)[1], hasJoined ? realm : undefined);
    if (hasJoined) this.#command(member, { type: 'release' });
  }

  /** Its own workers end with it. */
  #end(ended: TrackedWorker): void {
    for (const member of this.#family(ended)) {
      if (member.state === 'in-step') member.state = 'ended';
      else if (member.state !== 'ended') this.#terminate(member);
    }
    for (const member of this.#in('ended').slice(0, -MOST_KEPT_AFTER_END)) this.#terminate(member);
  }

  #terminate(ended: TrackedWorker): void {
    for (const member of this.#family(ended)) {
      if (member.hasCanvas && member.state !== 'free') this.#lost.push({ member, isThread: false });
      this.#members.delete(member.realm);
    }
    const parent = ended.realm.slice(0, ended.realm.lastIndexOf('/'));
    this.#session.router.command(parent, { type: 'terminate', worker: ended.realm });
  }

  #family({ realm }: TrackedWorker): TrackedWorker[] {
    return [...this.#members.values()].filter((one) => `${one.realm}/`.startsWith(`${realm}/`));
  }

  #in(...states: TrackedWorker['state'][]): TrackedWorker[] {
    return [...this.#members.values()].filter(({ state }) => states.includes(state));
  }

  #command({ realm }: TrackedWorker, command: Command): void {
    this.#session.router.command(realm, command);
  }
}
