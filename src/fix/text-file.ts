import { isUtf8 } from 'node:buffer';

/** The text of a file, read so that every byte which is not edited goes back out as it came in. */
export interface FileText {
  text: string;
  encoding: 'utf8' | 'latin1';
}

export function textOf(bytes: Buffer): FileText {
  const encoding = isUtf8(bytes) ? 'utf8' : 'latin1';
  return { text: bytes.toString(encoding), encoding };
}

export function bytesOf({ text, encoding }: FileText): Buffer {
  return Buffer.from(text, encoding);
}

export function lineEndIn(text: string): string {
  return /\r?\n/.exec(text)?.[0] ?? '\n';
}

/** The spaces and tabs that start the line in which `offset` lies. */
export function indentAt(text: string, offset: number): string {
  const start = offset > 0 ? text.lastIndexOf('\n', offset - 1) + 1 : 0;
  return /^[ \t]*/.exec(text.slice(start, offset))?.[0] ?? '';
}

/** Code with the line ends of `text`, and its later lines indented as the line at `offset` is. */
export function fitted(code: string, text: string, offset: number): string {
  const indent = indentAt(text, offset);
  return code.replace(/\n(?!\n)/g, `\n${indent}`).replaceAll('\n', lineEndIn(text));
}
