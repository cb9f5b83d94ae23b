import { batch, computed, effect, type Signal, signal } from '@preact/signals';
import {
  type Filmed,
  type FilmRequest,
  filmPanes,
  filmProgress,
  stopFilming,
} from '../../../bridge/replay.ts';
import type { Finding } from '../../../check/result.ts';
import { messageOf } from '../../../common/input-error.ts';
import type { Progress } from '../../../measure/options.ts';
import { BASE_HZ } from '../../../measure/rates.ts';
import { isOffSpeed } from '../../../measure/speed/tolerance.ts';
import { type Film, intervalAt, spanOf } from '../../../replay/film.ts';
import { isPlainRate, type PaneChoice, pictureRatesFor } from '../../../replay/pane.ts';
import { call, subscribe } from '../../platform/desktop.ts';
import { activity } from '../activity.ts';
import { ownPcs } from '../setup/own-pcs.ts';
import { Playback } from './playback.ts';

/** Panes that were set aside come back at once, at a few megabytes each. */
const MOST_FILMS = 8;

/** Of any replay. One that leaves the screen must not stop the filming of the one that follows it. */
let latestTurn: AbortController | undefined;

/** What is replayed, with the panes that it opens on. */
export type ReplaySubject = Omit<FilmRequest, 'ownPcs' | 'shown'>;

/** The panes of one result, their films, and the moment that they show. */
export class Replay {
  readonly playback = new Playback();
  readonly panes: Signal<PaneChoice[]>;
  /** For each pane, once it has been filmed. */
  readonly films = computed(() => this.panes.value.map((pane) => this.#filmOf(pane)));
  readonly isWhole = computed(() => this.films.value.every(Boolean));
  readonly input = signal<Filmed['input'] | undefined>(undefined);
  /** Whether the game may be run for a pane that lacks a film. */
  readonly isWanted: Signal<boolean>;
  readonly progress = signal<Progress | undefined>(undefined);
  readonly failure = signal<string | undefined>(undefined);
  /** The one that was last gone to. */
  readonly finding = signal<Finding | undefined>(undefined);
  /** Its place is known only at its own moment. */
  readonly isAtFinding = computed(() => {
    const { finding, playback } = this;
    return (
      finding.value !== undefined && intervalAt(finding.value.atMs) === playback.interval.value
    );
  });
  /** The latest, which may be over. */
  filming: Promise<void> | undefined;
  readonly #subject: ReplaySubject;
  readonly #filmed = signal<ReadonlyMap<string, Film>>(new Map());
  /** The moment that decides which part of a long run is filmed. */
  #atMs: number | undefined;

  constructor(subject: ReplaySubject, isWanted: boolean) {
    this.#subject = subject;
    this.panes = signal(subject.panes);
    this.isWanted = signal(isWanted);
    this.input.value = subject.rerun.input;
    this.#showAround(subject.rerun.atMs);
  }

  /** Films what the panes lack whenever no game is running, until the returned function is called. */
  keepFilming(): () => void {
    return effect(() => {
      const missing = this.panes.value.filter((pane) => !this.#filmOf(pane));
      if (missing.length === 0 || !this.isWanted.value || activity.value) return undefined;
      const turn = new AbortController();
      latestTurn = turn;
      this.filming = this.#film(missing, turn.signal);
      return () => {
        turn.abort();
        if (turn === latestTurn) void call(stopFilming, undefined);
      };
    });
  }

  want(isWanted: boolean): void {
    batch(() => {
      this.isWanted.value = isWanted;
      this.failure.value = undefined;
    });
  }

  /** With no pane, it removes the one that is there. Past the last, it adds one. */
  setPane(index: number, pane?: PaneChoice): void {
    batch(() => {
      this.panes.value = this.panes.peek().toSpliced(index, 1, ...(pane ? [pane] : []));
      if (!this.isWhole.peek()) this.playback.step(0);
      this.want(true);
    });
  }

  /** Goes to a finding's moment, and to its rate unless a pane shows it already. */
  goTo(finding: Finding): void {
    const { atMs, hz } = finding;
    const panes = this.panes.peek();
    const { fromMs, toMs } = this.playback.span.peek();
    batch(() => {
      if (!panes.some((pane) => shows(pane, finding))) {
        const other = panes.findLastIndex((pane) => isPlainRate(pane) && pane.hz !== BASE_HZ);
        this.setPane(other < 0 ? panes.length - 1 : other, { hz });
      }
      if (atMs < fromMs || atMs > toMs) this.#showAround(atMs);
      this.finding.value = finding;
      this.playback.pauseAt(atMs);
    });
  }

  #showAround(atMs: number | undefined): void {
    this.#atMs = atMs;
    this.playback.span.value = spanOf(this.#subject.rerun.seconds, atMs);
    this.playback.pauseAt(0);
  }

  #keyOf(pane: PaneChoice): string {
    const place = 'pc' in pane ? pane.pc.id : pane.hz;
    return JSON.stringify([place, pane.maxFps, pane.isFixed, this.playback.span.value.fromMs]);
  }

  #filmOf(pane: PaneChoice): Film | undefined {
    const film = this.#filmed.value.get(this.#keyOf(pane));
    const { screenshots } = pictureRatesFor(this.panes.value);
    return film && film.picturesPerSecond >= screenshots ? film : undefined;
  }

  async #film(panes: PaneChoice[], turn: AbortSignal): Promise<void> {
    const { project, projectPath, rerun } = this.#subject;
    const unsubscribe = subscribe(filmProgress, (progress) => {
      this.progress.value = progress;
    });
    this.progress.value = { step: 'Opening the game', share: 0 };
    turn.addEventListener('abort', () => {
      unsubscribe();
      this.progress.value = undefined;
    });
    try {
      const request = {
        project,
        projectPath,
        ownPcs: ownPcs.peek(),
        panes,
        shown: this.panes.peek(),
      };
      const filmed = await call(filmPanes, { ...request, rerun: { ...rerun, atMs: this.#atMs } });
      if (filmed && !turn.aborted) this.#take(panes, filmed);
    } catch (error) {
      if (turn.aborted) return;
      batch(() => {
        this.isWanted.value = false;
        this.failure.value = messageOf(error);
      });
    }
  }

  #take(panes: PaneChoice[], { films, input }: Filmed): void {
    const all = new Map(this.#filmed.peek());
    for (const [index, pane] of panes.entries()) all.set(this.#keyOf(pane), films[index] as Film);
    const shown = this.panes.peek().map((pane) => this.#keyOf(pane));
    for (const key of all.keys())
      if (all.size > MOST_FILMS && !shown.includes(key)) all.delete(key);
    const staysStill = this.isAtFinding.peek() || matchMedia('(prefers-reduced-motion)').matches;
    batch(() => {
      this.#filmed.value = all;
      this.input.value = input;
      if (!staysStill) this.playback.restart();
    });
  }
}

function shows(pane: PaneChoice, { hz, difference, rates }: Finding): boolean {
  if (!isPlainRate(pane)) return false;
  const speed = rates.find((rate) => rate.hz === pane.hz)?.speed ?? null;
  return pane.hz === hz || (!difference && isOffSpeed(speed));
}
