/** A way cannot mend this game safely. The message says why, in a sentence for the user. */
export class Declined extends Error {
  override name = 'Declined';
}
