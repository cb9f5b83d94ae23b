import type { Clock } from './clock.ts';
import { MediaPlayer } from './media-player.ts';
import { after, afterSet, wrap, wrapGetter, wrapSetter } from './patch.ts';
import type { Session } from './session.ts';
import { holdUntilPlayable } from './watch-loads.ts';

/** A browser does not tell a video's frame rate. */
const VIDEO_FRAME_MS = 1000 / 30;
/** The browser sends these when it starts an element by itself, and is stopped. */
const AUTOPLAY_EVENTS = ['play', 'playing', 'timeupdate', 'pause'];

/** Plays `<audio>` and `<video>` in virtual time. A live stream stays on real time. */
export function replaceMediaTime({ clock, loads, foreignClocks }: Session): void {
  const { prototype } = HTMLMediaElement;
  const { pause } = prototype;
  const players = new WeakMap<HTMLMediaElement, MediaPlayer>();
  const playerOf = (media: HTMLMediaElement): MediaPlayer | undefined => {
    if (media.srcObject) return void foreignClocks.add('media');
    const player = players.get(media) ?? new MediaPlayer(media, clock);
    players.set(media, player);
    return player;
  };

  const play = async (media: HTMLMediaElement, player: MediaPlayer): Promise<void> => {
    player.play();
    if (media.readyState < media.HAVE_CURRENT_DATA) {
      media.preload = 'auto';
      holdUntilPlayable(loads, media);
      await untilData(media).catch((error: unknown) => {
        player.reset();
        throw error;
      });
    }
    player.begin();
  };
  wrap(prototype, 'play', (media, _args, proceed) => {
    const player = playerOf(media);
    return player ? play(media, player) : proceed();
  });
  after(prototype, 'pause', (media) => playerOf(media)?.pause());
  wrapGetter(prototype, 'paused', (media, read) => playerOf(media)?.isPaused ?? read());
  wrapGetter(prototype, 'ended', (media, read) => playerOf(media)?.hasEnded ?? read());
  wrapGetter(prototype, 'currentTime', (media, read) => playerOf(media)?.seconds ?? read());
  wrapSetter(prototype, 'currentTime', (media, to) => playerOf(media)?.seek(Number(to) || 0));
  afterSet(prototype, 'playbackRate', (media) => playerOf(media)?.retime());
  afterSet(prototype, 'src', (media) => players.get(media)?.reset());
  after(prototype, 'load', (media) => players.get(media)?.reset());

  const takeOverAutoplay = (event: Event): void => {
    const media = event.target;
    if (!event.isTrusted || !(media instanceof HTMLMediaElement) || media.srcObject) return;
    event.stopImmediatePropagation();
    if (event.type !== 'play') return;
    pause.call(media);
    void media.play();
  };
  const watchAutoplay = (target: EventTarget): void => {
    for (const type of AUTOPLAY_EVENTS) target.addEventListener(type, takeOverAutoplay, true);
  };
  watchAutoplay(window);
  // The events of an element that is not in the page do not pass the window.
  afterSet(prototype, 'autoplay', watchAutoplay);
  replaceVideoFrames(clock);
}

function untilData(media: HTMLMediaElement): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const fail = (): void =>
      reject(new DOMException('The element has no supported sources.', 'NotSupportedError'));
    if (media.error) fail();
    media.addEventListener('error', fail, { once: true });
    media.addEventListener('loadeddata', resolve, { once: true });
  });
}

function replaceVideoFrames(clock: Clock): void {
  const { prototype } = HTMLVideoElement;
  prototype.requestVideoFrameCallback = function (callback): number {
    const id = clock.setTimer(
      () => {
        if (this.paused) return;
        clock.clearTimer(id);
        callback(clock.nowMs, {
          mediaTime: this.currentTime,
          presentedFrames: Math.floor((this.currentTime * 1000) / VIDEO_FRAME_MS),
          presentationTime: clock.nowMs,
          expectedDisplayTime: clock.nowMs,
          width: this.videoWidth,
          height: this.videoHeight,
        });
      },
      VIDEO_FRAME_MS,
      true,
    );
    return id;
  };
  prototype.cancelVideoFrameCallback = (id): void => clock.clearTimer(id);
}
