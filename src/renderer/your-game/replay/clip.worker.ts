import { messageOf } from '../../../common/input-error.ts';
import { encodeClip } from '../../../replay/clip/encode.ts';
import type { ClipReply, ClipRequest } from './clip.ts';

function reply(message: ClipReply): void {
  postMessage(message);
}

addEventListener('message', ({ data: { films, format } }: MessageEvent<ClipRequest>) => {
  encodeClip(films, format, (share) => reply({ share })).then(
    (clip) => reply({ clip }),
    (error: unknown) => reply({ failure: messageOf(error) }),
  );
});
