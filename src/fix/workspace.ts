import { readFile, stat } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { isWithin } from '../common/within.ts';
import { fileWithin } from '../game/folder.ts';
import type { Game } from '../game/game.ts';
import { pathTo } from '../game/project/paths.ts';
import { readerWithin } from '../measure/code/codebase.ts';
import { Script } from '../measure/code/script.ts';
import { Declined } from './declined.ts';
import { outlineOf } from './html.ts';
import { isBuildOutput } from './project-folder.ts';
import { type FileText, textOf } from './text-file.ts';

const READ_TIMEOUT_MS = 20_000;
/** Where bundlers keep the page from which they make the one in the build. */
const PAGE_FOLDERS = ['', 'src', 'public'];

/** A page or a script as the game's server sends it. */
export interface ServedFile extends FileText {
  /** The path of its address. */
  address: string;
  script: Script;
}

/** A file of the user's. */
export interface SourceFile extends FileText {
  /** With its links followed. */
  path: string;
}

/** A game's files as they are served and as they were written. Each is read once. */
export class Workspace {
  readonly game: Game;
  /** Nothing outside it is read or changed. A sample of the app's has none. */
  readonly folder: string | undefined;
  readonly #url: URL;
  readonly #served = new Map<string, Promise<ServedFile>>();
  readonly #sources = new Map<string, SourceFile>();

  /** `url` is where the game is being served. */
  constructor(game: Game, url: string, folder: string | undefined) {
    this.game = game;
    this.folder = folder;
    this.#url = new URL(url);
  }

  /** `address` is one within the game. */
  served(address: string): Promise<ServedFile> {
    const url = new URL(address, this.#url);
    const file = this.#served.get(url.pathname) ?? this.#fetch(url);
    this.#served.set(url.pathname, file);
    return file;
  }

  /** The user's file that is served as it is, unless a build wrote that. */
  async unbuilt(served: ServedFile): Promise<SourceFile | undefined> {
    const file = await this.#fileBehind(served);
    return file?.text === served.text && !this.isBuilt(file) ? file : undefined;
  }

  isBuilt({ path }: SourceFile): boolean {
    return isBuildOutput(pathTo(this.folder ?? '', path));
  }

  /** The page that the user edits: the one that the served page was built from, or else that itself. */
  async sourcePage(served: ServedFile): Promise<SourceFile | undefined> {
    const own = await this.#fileBehind(served);
    const { game, folder } = this;
    const { title } = outlineOf(served.text);
    // The folder may have nothing to do with the server.
    if ('url' in game) return own && outlineOf(own.text).title === title ? own : undefined;
    if (!folder || !('folder' in game) || game.folder === folder) return own;
    for (const home of PAGE_FOLDERS) {
      const page = await this.#read(join(folder, home, this.#nameOf(served)));
      if (!page || page === own) continue;
      const outline = outlineOf(page.text);
      const isTemplate = outline.sources.length > 0 || (own && this.isBuilt(own));
      if (isTemplate && (outline.title === title || /[<{%]/.test(outline.title))) return page;
    }
    return own;
  }

  /** The file that a source map names, if it still has the text that the map gives it. */
  async original(name: string, text: string): Promise<SourceFile | undefined> {
    for await (const file of this.#namesakes(name))
      if (plain(file.text) === plain(text)) return file;
    return undefined;
  }

  /** Whether that file was edited after the build. A bundler's plugin may change its text too. */
  async isStale(name: string, text: string, served: ServedFile): Promise<boolean> {
    const built = await this.#fileBehind(served);
    const { value: source } = await this.#namesakes(name).next();
    if (!built || !source || (await this.original(name, text))) return false;
    return (await stat(source.path)).mtimeMs > (await stat(built.path)).mtimeMs;
  }

  /** An address keeps no `../` that leads above the game, so each folder up to the project's is tried. */
  async *#namesakes(name: string): AsyncGenerator<SourceFile, undefined> {
    const { game, folder } = this;
    if (!folder) return;
    const homes = [folder];
    const page = 'folder' in game ? join(game.folder, game.page) : folder;
    for (
      let home = dirname(page);
      home !== folder && isWithin(folder, home);
      home = dirname(home)
    ) {
      homes.push(home);
    }
    const parts = name.split('/');
    for (const dropped of parts.keys()) {
      for (const home of homes) {
        const file = await this.#read(join(home, ...parts.slice(dropped)));
        if (file) yield file;
      }
    }
  }

  async #fetch(url: URL): Promise<ServedFile> {
    const options = { redirect: 'error', signal: AbortSignal.timeout(READ_TIMEOUT_MS) } as const;
    const isOurs = url.origin === this.#url.origin;
    const response = isOurs ? await fetch(url, options).catch(() => undefined) : undefined;
    if (!response?.ok) throw new Declined(`${url.pathname} is not one of the game's own files.`);
    const bytes = Buffer.from(await response.arrayBuffer());
    const script = new Script(url.href, bytes);
    if (!script.isLibrary) {
      await script.loadMap(
        readerWithin(url.origin),
        response.headers.get('sourcemap') ?? undefined,
      );
    }
    return { ...textOf(bytes), address: url.pathname, script };
  }

  #fileBehind(served: ServedFile): Promise<SourceFile | undefined> {
    const { game, folder = '' } = this;
    return this.#read(join('folder' in game ? game.folder : folder, this.#nameOf(served)));
  }

  /** Its path within the game's folder, which may be served under the base that it was built for. */
  #nameOf({ address }: ServedFile): string {
    const depth = 'folder' in this.game ? this.game.page.split(sep).length : Infinity;
    const base = `${this.#url.pathname.split('/').slice(0, -depth).join('/')}/`;
    const name = address.slice(address.startsWith(base) ? base.length : 1);
    return decodeURIComponent(name).replace(/(^|\/)$/, '$1index.html');
  }

  async #read(place: string): Promise<SourceFile | undefined> {
    const { folder } = this;
    const path = folder && (await fileWithin(folder, relative(folder, place)));
    if (!path) return undefined;
    const file = this.#sources.get(path) ?? { ...textOf(await readFile(path)), path };
    this.#sources.set(path, file);
    return file;
  }
}

/** Without what a bundler may change on reading it. */
function plain(text: string): string {
  return text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
}
