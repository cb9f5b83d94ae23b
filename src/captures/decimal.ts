const ZERO = 48;
/** Every power of ten that a double holds exactly. */
const POWERS_OF_TEN = Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));

/**
 * The value of plain digits with at most one decimal mark, or NaN for anything else. It equals
 * what `Number` gives, since one exact integer is divided by another, and costs less.
 */
export function plainDecimal(text: string, start: number, end: number, mark: string): number {
  const markCode = mark.charCodeAt(0);
  let digits = 0;
  let markAt = -1;
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code >= ZERO && code <= ZERO + 9) digits = digits * 10 + (code - ZERO);
    else if (code === markCode && markAt < 0 && at > start) markAt = at;
    else return Number.NaN;
  }
  const scale = POWERS_OF_TEN[markAt < 0 ? 0 : end - markAt - 1];
  return scale && start < end && digits <= Number.MAX_SAFE_INTEGER ? digits / scale : Number.NaN;
}
