// The script of the blank page in which the command encodes a clip.

import type { Film, Picture } from '../film.ts';
import { dataUrlOf } from './data-url.ts';
import { encodeClip } from './encode.ts';
import type { ClipFormat } from './format.ts';

const films: Film[] = [];

Object.assign(globalThis, {
  addFilm: (film: Film) => void films.push(film),
  addPictures: (pictures: Picture[]) => void films.at(-1)?.pictures.push(...pictures),
  encode: async (format: ClipFormat) => dataUrlOf(await encodeClip(films, format)),
});
