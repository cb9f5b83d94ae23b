import type { SoundShape } from '../diagnostics.ts';
import { after, wrap } from './patch.ts';
import type { Session } from './session.ts';

/** Two files of one size are told apart by this many of their bytes. */
const KEY_BYTES = 4096;

/** Decoding a game's music can cost more than playing the game, and nobody hears a run. */
export function spareDecoding(session: Session): void {
  const decoded: SoundShape[] = [];
  const buffers = new WeakSet<AudioBuffer>();
  let readsSamples = false;

  wrap<BaseAudioContext, [unknown]>(
    BaseAudioContext.prototype,
    'decodeAudioData',
    async (context, [file], decode) => {
      if (!(file instanceof ArrayBuffer) || file.byteLength === 0) return decode();
      const key = `${context.sampleRate} ${checksumOf(new Uint8Array(file))}`;
      const known = session.plan.sounds?.find((sound) => sound.key === key);
      const buffer = known
        ? context.createBuffer(known.channels, known.length, context.sampleRate)
        : ((await decode()) as AudioBuffer);
      decoded.push({ key, channels: buffer.numberOfChannels, length: buffer.length });
      buffers.add(buffer);
      return buffer;
    },
  );
  for (const name of ['getChannelData', 'copyFromChannel']) {
    after(AudioBuffer.prototype, name, (buffer) => {
      readsSamples ||= buffers.has(buffer);
    });
  }
  after(OfflineAudioContext.prototype, 'startRendering', () => {
    readsSamples = true;
  });
  session.answer('diagnostics', () => ({
    sounds: readsSamples || session.foreignClocks.has('audio') ? [] : decoded,
  }));
}

function checksumOf(bytes: Uint8Array): string {
  const stride = Math.ceil(bytes.length / KEY_BYTES);
  let sum = 0;
  for (let at = 0; at < bytes.length; at += stride) sum = (31 * sum + (bytes[at] ?? 0)) | 0;
  return `${bytes.length} ${sum}`;
}
