import { batch, computed, signal } from '@preact/signals';
import { version } from '../../../package.json';
import type { IpcCall } from '../../bridge/channel.ts';
import { stampFiles } from '../../bridge/project.ts';
import { formatList } from '../../common/list.ts';
import { call } from '../platform/desktop.ts';
import { Kept } from '../platform/kept.ts';
import { activity, during } from './activity.ts';
import { changesSince, type Stamp, type StudyRequest } from './changes.ts';
import { keptOutcome, type Outcome } from './outcome.ts';
import { game, saved } from './setup/state.ts';

interface Question<Asking extends StudyRequest, Result> {
  /** Names the file that the result is kept in. */
  name: string;
  /** Stands before each step of its progress. */
  title: string;
  call: IpcCall<Asking, Result | undefined>;
  /** What would be run now. It reads signals. */
  request(): Asking;
  /** Brings a result that was kept in version 1 up to date. */
  fromVersion1?(old: Result): Result;
}

/** A study, whatever it asks. */
export type AnyStudy = Pick<
  Study<StudyRequest, unknown>,
  'title' | 'isRunning' | 'outcome' | 'staleness' | 'run'
>;

/** One question about the game: its latest answer, and whether that still holds. */
export class Study<Asking extends StudyRequest, Result> {
  /** May be of a game that has since been replaced. */
  readonly latest = signal<Outcome<Result> | undefined>(undefined);
  readonly outcome = computed(() =>
    this.latest.value?.request.project.game === game.value ? this.latest.value : undefined,
  );
  /** Why the outcome may no longer be true, in a sentence. */
  readonly staleness = computed(() => this.#findStaleness());
  readonly isRunning = computed(
    () => activity.value?.kind === 'running' && activity.value.title === this.title,
  );
  /** The outcome that the latest run took the place of. */
  readonly previous = signal<Outcome<Result> | undefined>(undefined);
  readonly title: string;
  readonly #question: Question<Asking, Result>;
  /** The files as they were when last looked at. */
  readonly #stamp = signal<Stamp>(null);

  constructor(question: Question<Asking, Result>) {
    this.title = question.title;
    this.#question = question;
  }

  /** The outcome before it stays, until there is a new one. */
  async run(): Promise<void> {
    const { title, call: question } = this.#question;
    const request = this.#question.request();
    const projectPath = saved.value?.file.path;
    await during({ kind: 'running', title, step: 'Opening the game', share: 0 }, async (turn) => {
      const atMs = Date.now();
      // Taken first, so that a rebuild during the run leaves its result out of date.
      const stamp = await call(stampFiles, request.project);
      turn.throwIfAborted();
      const answer = await call(question, { ...request, projectPath });
      if (answer === undefined) return;
      const stampNow = await call(stampFiles, request.project);
      turn.throwIfAborted();
      batch(() => {
        this.previous.value = this.latest.value;
        this.latest.value = { request, stamp, result: answer, atMs, version };
        this.#stamp.value = stampNow;
      });
    });
  }

  /** Looks at the files again. In an effect, it also does so for each new outcome. */
  async refresh(): Promise<void> {
    const outcome = this.outcome.value;
    if (!outcome) return;
    const stamp = await call(stampFiles, outcome.request.project);
    if (outcome === this.outcome.peek()) this.#stamp.value = stamp;
  }

  /** Brings back the last launch's outcome, and keeps each new one. */
  async keep(): Promise<void> {
    const { name, title, fromVersion1 } = this.#question;
    const kept = new Kept(keptOutcome(name, title, fromVersion1));
    await kept.follow(
      (outcome) => {
        this.latest.value = outcome as Outcome<Result>;
      },
      () => this.latest.value,
    );
    await this.refresh();
  }

  #findStaleness(): string | undefined {
    const outcome = this.outcome.value;
    if (!outcome) return undefined;
    if (outcome.version !== version)
      return 'This run is from another release of LoopLab, which may have judged otherwise.';
    const now = { request: this.#question.request(), stamp: this.#stamp.value };
    const changes = changesSince(outcome, now);
    if (changes.length > 0) return `Since this run, ${formatList(changes)} changed.`;
    return outcome.stamp === null && outcome.atMs < performance.timeOrigin
      ? 'This run is from an earlier launch, and LoopLab cannot tell whether the game changed since.'
      : undefined;
  }
}
