import Table from 'cli-table3';

/** Text from a file must not steer the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, '\uFFFD');
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}

/** Prints rows under an optional heading. The first `textColumns` align left, figures right. */
export function printTable(head: string[], rows: string[][], textColumns: number = 1): void {
  const table = new Table({
    head: head.map(printable),
    colAligns: (rows[0] ?? head).map((_, column) => (column < textColumns ? 'left' : 'right')),
    style: { head: [], border: [], compact: true },
  });
  for (const row of rows) table.push(row.map(printable));
  console.log(table.toString());
}
