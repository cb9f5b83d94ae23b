const origin = process.hrtime.bigint();

/** The time that power events, CPU samples and frames share: milliseconds since the app started. */
export function timelineMs(): number {
  return Number(process.hrtime.bigint() - origin) / 1e6;
}
