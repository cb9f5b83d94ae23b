/** A fault in a capture. `readCapture` adds the file's name and makes it an `InputError`. */
export class Fault extends Error {
  readonly line: number | undefined;

  constructor(cause: string, line?: number) {
    super(cause);
    this.line = line;
  }
}

const EXCERPT_LENGTH = 40;

/** Quotes text from a file for a message: short, and unable to steer a terminal. */
export function excerpt(text: string): string {
  const start = text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH)}…` : text;
  return `"${start.replaceAll('\t', ' ').replace(/\p{Cc}/gu, '\uFFFD')}"`;
}
