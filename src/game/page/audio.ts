import { after, afterNew, silence, wrap, wrapGetter } from './patch.ts';
import { Playhead } from './playhead.ts';
import type { Session } from './session.ts';

/** Games keep a context awake by looping one sample. */
const SHORTEST_LAP_SECONDS = 0.1;

/** What the game sees of one AudioContext. */
interface Mixer {
  playhead: Playhead;
  state: AudioContextState;
}

type StartArguments = [when?: number, offset?: number, duration?: number];

/**
 * Puts the time and the state of each AudioContext, and the ends of its sounds, on virtual time.
 * The real context stays suspended, unless the game listens to what it computes.
 */
export function replaceAudioTime({ clock, foreignClocks }: Session): void {
  const mixers = new WeakMap<BaseAudioContext, Mixer>();
  const { resume, suspend } = AudioContext.prototype;

  const change = (context: BaseAudioContext, state: AudioContextState): Promise<void> =>
    new Promise((resolve, reject) => {
      clock.setTask(() => {
        const mixer = mixers.get(context);
        if (!mixer || mixer.state === 'closed') {
          return reject(new DOMException('The AudioContext is closed.', 'InvalidStateError'));
        }
        resolve();
        if (mixer.state === state) return;
        mixer.state = state;
        mixer.playhead.move(state === 'running' ? 1 : 0);
        context.dispatchEvent(new Event('statechange'));
      });
    });
  afterNew<AudioContext>('AudioContext', (context) => {
    mixers.set(context, { playhead: new Playhead(clock), state: 'suspended' });
    silence(context, 'statechange');
    suspend.call(context).catch(() => undefined);
    void change(context, 'running');
  });
  const changes = { resume: 'running', suspend: 'suspended', close: 'closed' } as const;
  for (const [name, state] of Object.entries(changes)) {
    wrap(AudioContext.prototype, name, (context) => change(context, state));
  }

  const { prototype } = BaseAudioContext;
  wrapGetter(prototype, 'state', (context, read) => mixers.get(context)?.state ?? read());
  wrapGetter(
    prototype,
    'currentTime',
    (self, read) => mixers.get(self)?.playhead.seconds ?? read(),
  );
  wrapGetter(AudioContext.prototype, 'outputLatency', () => 0);
  wrap(AudioContext.prototype, 'getOutputTimestamp', (context) => ({
    contextTime: context.currentTime,
    performanceTime: performance.now(),
  }));

  const listenTo = ({ context }: AudioNode): void => {
    if (!mixers.has(context)) return;
    foreignClocks.add('audio');
    resume.call(context).catch(() => undefined);
  };
  for (const name of ['createAnalyser', 'createScriptProcessor']) {
    after(prototype, name, (_context, _args, node) => listenTo(node as AudioNode));
  }
  for (const name of ['AnalyserNode', 'AudioWorkletNode']) afterNew(name, listenTo);
  replaceEnds((source) => mixers.get(source.context)?.playhead);
}

function replaceEnds(playheadOf: (source: AudioNode) => Playhead | undefined): void {
  /** The sources that are playing, each with the way to cancel its `stop`. */
  const voices = new WeakMap<AudioScheduledSourceNode, () => void>();
  const made = (source: AudioScheduledSourceNode): void => {
    if (playheadOf(source)) silence(source, 'ended');
  };
  for (const kind of ['BufferSource', 'ConstantSource', 'Oscillator']) {
    const { prototype } = BaseAudioContext;
    after(prototype, `create${kind}`, (_self, _args, node) => made(node as OscillatorNode));
  }
  for (const name of ['AudioBufferSourceNode', 'ConstantSourceNode', 'OscillatorNode']) {
    afterNew(name, made);
  }

  const end = (source: AudioScheduledSourceNode): void => {
    voices.get(source)?.();
    voices.delete(source);
    source.dispatchEvent(new Event('ended'));
  };
  const start = (
    source: AudioScheduledSourceNode,
    [when = 0, offset = 0, length]: StartArguments,
  ): void => {
    const playhead = playheadOf(source);
    if (!playhead) return;
    voices.set(source, () => undefined);
    if (!(source instanceof AudioBufferSourceNode)) return;
    const playOn = (fromSeconds: number, leftSeconds: number): void => {
      const rate = source.playbackRate.value * 2 ** (source.detune.value / 1200);
      const atSeconds = fromSeconds + Math.max(0, leftSeconds) / Math.abs(rate);
      playhead.at(atSeconds, () => {
        if (!voices.has(source)) return;
        const loops = source.loop && length === undefined;
        if (loops) playOn(atSeconds, lapSeconds(source));
        else end(source);
      });
    };
    const restSeconds = (source.buffer?.duration ?? Infinity) - offset;
    const firstSeconds = source.loop
      ? (length ?? restSeconds)
      : Math.min(length ?? Infinity, restSeconds);
    playOn(Math.max(when, playhead.seconds), firstSeconds);
  };
  after(AudioScheduledSourceNode.prototype, 'start', start);
  after(AudioBufferSourceNode.prototype, 'start', start);
  after<AudioScheduledSourceNode, StartArguments>(
    AudioScheduledSourceNode.prototype,
    'stop',
    (source, [when = 0]) => {
      const playhead = playheadOf(source);
      if (!playhead || !voices.has(source)) return;
      voices.get(source)?.();
      voices.set(
        source,
        playhead.at(when, () => end(source)),
      );
    },
  );
}

/** A loop is looked at again after this long, in case the game has turned it off. */
function lapSeconds({ buffer }: AudioBufferSourceNode): number {
  return Math.max(buffer?.duration ?? Infinity, SHORTEST_LAP_SECONDS);
}
