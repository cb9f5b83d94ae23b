/** "30, 75 and 144", whatever the computer's language. */
export function formatList(items: Iterable<string>): string {
  return new Intl.ListFormat('en-GB').format(items);
}
