import type { Following } from './following.ts';

/** Pictures that are further apart are made on demand, and each may be there to stay. */
const REPAINT_MS = 150;

/** How readily one way of drawing leaves its pictures undrawn. */
export interface SkipPolicy {
  /** So many pictures in a row are drawn, in case they are a cache or are read back. */
  trialPictures: number;
  /** One picture is drawn this often all the same, so that what is there is never far off. */
  refreshMs: number;
  /** From this many reads of pixels that were not drawn, every picture is. */
  mostMisreads: number;
}

/**
 * Says whether the pixels of a canvas or a framebuffer are worth making. Those that are replaced
 * before anyone sees them are most of what a check would cost without a GPU.
 */
export class DrawSkipper {
  /** Something was left undrawn since the last whole picture. */
  isStale = false;
  readonly #following: Following;
  readonly #policy: SkipPolicy;
  #pictureMs = -Infinity;
  #unreadPictures = 0;
  #misreads = 0;
  #isSkipping = false;

  constructor(following: Following, policy: SkipPolicy) {
    this.#following = following;
    this.#policy = policy;
  }

  /** Whether all of it is being painted anew in this turn, and is not known to be read. */
  get isPassing(): boolean {
    const { mostMisreads } = this.#policy;
    return this.#pictureMs === this.#following.session.clock.nowMs && this.#misreads < mostMisreads;
  }

  /** Whether what is drawn now has to be. */
  get isWanted(): boolean {
    return !this.#isSkipping || this.#pictureMs !== this.#following.session.clock.nowMs;
  }

  /** The game begins to paint over all that is there. */
  repaint(): void {
    const { session, settings, onRepaint } = this.#following;
    onRepaint?.(this);
    const { nowMs } = session.clock;
    if (nowMs === this.#pictureMs) return;
    const { trialPictures, refreshMs, mostMisreads } = this.#policy;
    if (nowMs - this.#pictureMs > REPAINT_MS) this.#unreadPictures = 0;
    const isDue = Math.floor(nowMs / refreshMs) > Math.floor(this.#pictureMs / refreshMs);
    const isSeen = session.onShow || settings.pixels || this.#misreads >= mostMisreads;
    this.#isSkipping = ++this.#unreadPictures > trialPictures && !isDue && !isSeen;
    this.isStale = this.#isSkipping;
    this.#pictureMs = nowMs;
  }

  /** Pixels are being read, so the next picture may be too. */
  read(areStale: boolean = this.isStale): void {
    if (areStale) {
      this.#misreads++;
      this.#following.recorder.remarks.add(
        'The game read back a picture that had been left undrawn to save time, and got an earlier one.',
      );
    }
    this.isStale = false;
    this.#isSkipping = false;
    this.#unreadPictures = 0;
  }

  /** Every picture from now on is needed. */
  insist(): void {
    this.#misreads = Infinity;
    this.#isSkipping = false;
  }
}
