/** Whether a label or a name is that of a frame-rate meter, which is meant to differ. */
export function isMeter(text: string): boolean {
  return /fps|frame.?(rate|time)|\bhz\b/i.test(text);
}
