import type { Launch } from '../../game/browser.ts';
import { evaluate } from '../../game/evaluate.ts';
import { hostGame } from '../../game/host.ts';
import type { Film } from '../film.ts';
import type { ClipFormat } from './format.ts';
import script from './page.ts?page-script';

/** A message to the browser has a limit, which a whole film could pass. */
const PICTURES_PER_MESSAGE = 60;

/** Encodes a clip from Node, in a page of a browser. Gives it as a `data:` URL. */
export async function encodeInBrowser(
  films: Film[],
  format: ClipFormat,
  launch: Launch,
): Promise<string> {
  // Only a secure context has the video encoder, and a blank page is none.
  const host = await hostGame({ html: '<!doctype html>' }, false);
  try {
    const browser = await launch(host.fence);
    try {
      const { devtools } = await browser.open();
      await devtools.send('Page.navigate', { url: host.url });
      await evaluate(devtools, `${script};\n0`);
      for (const { pictures, ...film } of films) {
        await evaluate(devtools, `addFilm(${JSON.stringify({ ...film, pictures: [] })})`);
        for (let at = 0; at < pictures.length; at += PICTURES_PER_MESSAGE) {
          const some = pictures.slice(at, at + PICTURES_PER_MESSAGE);
          await evaluate(devtools, `addPictures(${JSON.stringify(some)})`);
        }
      }
      return String(await evaluate(devtools, `encode(${JSON.stringify(format)})`));
    } finally {
      await browser.close();
    }
  } finally {
    host.close();
  }
}
