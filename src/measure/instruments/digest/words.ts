const UNIT = '(?:fps|frames?|frame.?(?:rate|time|count)|hz|ms|dt|delta)';
const READING = new RegExp(
  String.raw`\b${UNIT}\b[\s:=#]*[\d.]+|[\d.]+\s*${UNIT}\b(?:\s*\([\d\s.-]*\))?|\b${UNIT}\b`,
  'gi',
);
const PROMPT =
  /\b(press|click|tap|hit|push|touch)\b.{0,30}\b(start|begin|play|continue)\b|\bpress (any|enter|start)\b/i;

/** A text less the readings of frame counters and FPS meters, which are meant to follow the rate. */
export function withoutReadings(text: string): string {
  return text.replace(READING, '').trim();
}

export function promptIn(text: string): string | undefined {
  return text
    .split('\n')
    .find((line) => PROMPT.test(line))
    ?.trim()
    .slice(0, 80);
}
