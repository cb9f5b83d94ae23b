const ZERO = 48;
/** Up to here a double holds a power of ten exactly. */
const MAX_SCALE = 1e22;

/**
 * The value of plain digits with at most one decimal mark, or NaN for anything else. It equals
 * what `Number` gives, since one exact integer is divided by another, and costs far less.
 */
export function plainDecimal(text: string, start: number, end: number, mark: string): number {
  const markCode = mark.charCodeAt(0);
  let digits = 0;
  let scale = 0;
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code >= ZERO && code <= ZERO + 9) {
      digits = digits * 10 + (code - ZERO);
      scale *= 10;
    } else if (code === markCode && scale === 0 && at > start) scale = 1;
    else return Number.NaN;
  }
  const exact = start < end && digits <= Number.MAX_SAFE_INTEGER && scale <= MAX_SCALE;
  return exact ? digits / (scale || 1) : Number.NaN;
}
