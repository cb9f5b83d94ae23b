import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import MagicString from 'magic-string';
import type { Overlay } from '../game/game.ts';
import type { Edit } from '../measure/code/edits.ts';
import type { LineFix } from '../measure/patch-trial.ts';
import { Declined } from './declined.ts';
import type { FileChange } from './patch.ts';
import { bytesOf } from './text-file.ts';
import type { ServedFile, SourceFile } from './workspace.ts';

export type Editable = SourceFile | ServedFile;

/** A patch in the making: edits to the user's files, and the same edits to what is served. */
export class Draft {
  /** Some edit is to a source that the browser gets only through a build. */
  needsBuild = false;
  /** What else the user should know of it, each in a sentence. */
  readonly notes: string[] = [];
  /** What becomes of each line that is rewritten, by `lineKey`. */
  readonly rewrites = new Map<string, LineFix>();
  readonly #edited = new Map<Editable, MagicString>();
  readonly #replaced = new Map<Editable, Edit[]>();
  readonly #newFiles = new Map<string, Buffer>();
  readonly #newScripts = new Map<string, Buffer>();

  edit(file: Editable): MagicString {
    const text = this.#edited.get(file) ?? new MagicString(file.text);
    this.#edited.set(file, text);
    return text;
  }

  /** Throws `Declined` if another replacement has touched the same code. */
  replace(file: Editable, edit: Edit): void {
    const { start, end, text } = edit;
    const made = this.#replaced.get(file) ?? [];
    if (made.some((other) => other.start < end && start < other.end)) {
      throw new Declined('another faulty step shares its code');
    }
    this.#replaced.set(file, [...made, edit]);
    if (start < end) this.edit(file).update(start, end, text);
    else this.edit(file).appendLeft(start, text);
  }

  addFile(path: string, text: string): void {
    const bytes = Buffer.from(text);
    if (!existsSync(path)) this.#newFiles.set(path, bytes);
    else if (!readFileSync(path).equals(bytes)) {
      throw new Declined(`It would add ${basename(path)}, and another file has that name.`);
    }
  }

  /** `address` is the path at which the browser asks for it. */
  serveScript(address: string, text: string): void {
    this.#newScripts.set(address, Buffer.from(text));
  }

  /** The edits come first, as they are what there is to read. */
  get changes(): FileChange[] {
    const edited = [...this.#edited].flatMap(([file, text]) =>
      'path' in file
        ? { path: file.path, before: bytesOf(file), after: editedBytes(file, text) }
        : [],
    );
    const added = [...this.#newFiles].map(([path, after]) => ({ path, before: undefined, after }));
    return [...edited, ...added];
  }

  /** For showing the patch of a game that has no files. Each path is an address. */
  get servedChanges(): FileChange[] {
    const originals = [...this.#edited.keys()].filter((file) => 'address' in file);
    return [...this.overlay].map(([address, after]) => {
      const original = originals.find((file) => file.address === address);
      const path = address.replace(/\/$/, '/index.html');
      return { path, before: original && bytesOf(original), after };
    });
  }

  get overlay(): Overlay {
    const edited = [...this.#edited].flatMap(([file, text]): [string, Buffer][] =>
      'address' in file ? [[file.address, editedBytes(file, text)]] : [],
    );
    return new Map([...edited, ...this.#newScripts]);
  }
}

function editedBytes({ encoding }: Editable, text: MagicString): Buffer {
  return bytesOf({ text: text.toString(), encoding });
}
