/** A fault in what the user gave us. Its message names the cause and is shown as it is. */
export class InputError extends Error {
  override name = 'InputError';
}

/** The text to show for anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
