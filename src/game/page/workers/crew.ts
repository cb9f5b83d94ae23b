import type { Unfollowed } from '../../diagnostics.ts';
import { realNow } from '../real.ts';
import type { Session } from '../session.ts';
import { Exchange } from './exchange.ts';
import { channelEnds, type Letter, type Order, PAGE, type Realm, type Report } from './protocol.ts';

/** A worker that is silent for longer is in a loop of its own, and is left to it. */
const PATIENCE_MS = 20_000;
/** Each is a thread and a heap, and some games start a worker for every small job. */
const MOST_KEPT_AFTER_END = 8;

interface Member {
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
 * The page's hold on all the workers of a game. Only one realm runs at a time, and each letter is a
 * turn of its own, so that messages arrive in the same order and at the same time in every run.
 */
export class Crew {
  readonly #session: Session;
  readonly #exchange = new Exchange();
  readonly #members = new Map<Realm, Member>();
  readonly #lost: { member: Member; isThread: boolean }[] = [];
  #onNews = (): void => undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  /** When a letter or a worker next needs a turn. */
  get dueMs(): number {
    return Math.min(this.#exchange.dueMs, ...this.#in('in-step').map(({ dueMs }) => dueMs));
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
  news(): Promise<void> {
    return new Promise((resolve) => {
      this.#onNews = resolve;
    });
  }

  /** Makes every worker due, which brings its clock up to date and tells us its plans. */
  callRoll(): void {
    for (const member of this.#in('in-step')) member.dueMs = this.#session.clock.nowMs;
  }

  /** Starts the next turn that is due now. Gives a letter if the turn is the page's. */
  next(): Letter | 'started' | undefined {
    const { nowMs } = this.#session.clock;
    const { realm, letter } = this.#exchange.take(nowMs) ?? {};
    if (realm === PAGE) return letter;
    const member = letter
      ? this.#members.get(realm ?? PAGE)
      : this.#in('in-step').find(({ dueMs, isLoading }) => dueMs <= nowMs && !isLoading);
    if (member && member.state !== 'ended') this.#wake(member, letter);
    return member || letter ? 'started' : undefined;
  }

  releaseSilent(): void {
    for (const member of this.#in('starting', 'in-step')) {
      if (realNow() - (member.calledAtMs ?? Infinity) > PATIENCE_MS) this.#release(member, false);
    }
  }

  /** The answers of the workers' instruments, each as JSON. */
  async ask(question: string): Promise<string[]> {
    const asked = this.#in('in-step', 'ended').map(
      (member) =>
        new Promise<string[]>((resolve, reject) => {
          member.onAnswers = ({ json, error }): void =>
            error === undefined ? resolve(json) : reject(new Error(error));
          this.#order(member, { type: 'ask', question });
        }),
    );
    return (await Promise.all(asked)).flat();
  }

  hear(report: Report, from: Realm): void {
    const member = this.#members.get('worker' in report ? report.worker : from);
    const hasEnded = from !== PAGE && (this.#members.get(from)?.state ?? 'ended') === 'ended';
    if (report.type === 'answers') member?.onAnswers?.(report);
    else if (!hasEnded) this.#act(report, from, member);
    // A thread gets its mail at once, since the sender may be waiting for it in shared memory.
    for (const free of this.#in('free')) {
      for (const letter of this.#exchange.takeFor(free.realm)) this.#wake(free, letter);
    }
    this.#onNews();
  }

  #act(report: Report, from: Realm, member: Member | undefined): void {
    const { nowMs } = this.#session.clock;
    if (report.type === 'letter') this.#exchange.send(report.letter, nowMs);
    else if (report.type === 'listening') this.#exchange.locate(report.address, from);
    else if (report.type === 'gone') this.#exchange.locate(report.address, undefined);
    else if (report.type === 'born') this.#add(report.worker, report.url);
    else if (!member) return;
    else if (report.type === 'joined') this.#join(member);
    else if (report.type === 'done') this.#finishTurn(member, report);
    else if (report.type === 'loaded') Object.assign(member, { isLoading: false, dueMs: nowMs });
    else if (report.type === 'blocking') this.#release(member, true);
    else this.#end(member);
  }

  #add(realm: Realm, url: string): void {
    this.#exchange.expect(channelEnds(realm)[1]);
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
  #join(member: Member): void {
    member.hasJoined = true;
    if (member.state === 'free') this.#order(member, { type: 'release' });
    else this.#wake(member);
  }

  #finishTurn(member: Member, report: Report & { type: 'done' }): void {
    const { dueMs, busyUntilMs, isLoading } = report;
    if (busyUntilMs > this.#session.clock.nowMs) this.#exchange.delay(member.realm, busyUntilMs);
    Object.assign(member, { dueMs, isLoading, calledAtMs: undefined });
    if (member.state !== 'starting') return;
    member.state = 'in-step';
    this.#exchange.locate(channelEnds(member.realm)[1], member.realm);
  }

  #wake(member: Member, letter?: Letter): void {
    const { clock, onShow } = this.#session;
    if (letter?.hasSharedMemory && !letter.isReturned) this.#release(member, true);
    member.hasCanvas ||= letter?.hasCanvas === true;
    member.calledAtMs = realNow();
    this.#order(member, { type: 'wake', nowMs: clock.nowMs, onShow, letter });
  }

  #release(member: Member, isThread: boolean): void {
    if (member.state === 'free') return;
    member.state = 'free';
    this.#lost.push({ member, isThread });
    this.#session.foreignClocks.add('worker');
    const { realm, hasJoined } = member;
    this.#exchange.locate(channelEnds(realm)[1], hasJoined ? realm : undefined);
    if (hasJoined) this.#order(member, { type: 'release' });
  }

  /** Its own workers end with it. */
  #end(ended: Member): void {
    for (const member of this.#family(ended)) {
      if (member.state === 'in-step') member.state = 'ended';
      else if (member.state !== 'ended') this.#terminate(member);
    }
    for (const member of this.#in('ended').slice(0, -MOST_KEPT_AFTER_END)) this.#terminate(member);
  }

  #terminate(ended: Member): void {
    for (const member of this.#family(ended)) {
      if (member.hasCanvas && member.state !== 'free') this.#lost.push({ member, isThread: false });
      this.#members.delete(member.realm);
    }
    const parent = ended.realm.slice(0, ended.realm.lastIndexOf('/'));
    this.#session.mailroom.order(parent, { type: 'terminate', worker: ended.realm });
  }

  #family({ realm }: Member): Member[] {
    return [...this.#members.values()].filter((one) => `${one.realm}/`.startsWith(`${realm}/`));
  }

  #in(...states: Member['state'][]): Member[] {
    return [...this.#members.values()].filter(({ state }) => states.includes(state));
  }

  #order({ realm }: Member, order: Order): void {
    this.#session.mailroom.order(realm, order);
  }
}
