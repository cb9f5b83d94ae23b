import { readdir, readFile, stat } from 'node:fs/promises';
import { dirname, extname, join } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { fileWithin } from './folder.ts';

const SCRIPT = /\.m?js(\.gz|\.br)?$/i;
const SKIPPED_FOLDER = /^(\.|node_modules$)/;
/** Exports keep their scripts near the page. The folder around a lone page may hold anything. */
const MOST_FOLDERS = 100;
const MOST_SCRIPTS = 300;
const LARGEST_SCRIPT_BYTES = 32 * 2 ** 20;
const MOST_PATHS_TRIED = 100;

const SHARES_MEMORY =
  /\bnew SharedArrayBuffer\b|\bcrossOriginIsolated\b|WebAssembly\.Memory\([^)]{0,200}shared/;
const INFLATES = /\bpako\b|\bfflate\b|\bgunzip|\bDecompressionStream\b/;
const IS_UNITY = /\bcreateUnityInstance\b/;
/** A file at least one folder down from the root, as in `"/my-game/assets/index.js"`. */
const ROOTED_PATH = /["'`(=](\/[\w~-][\w.~%-]*\/[\w.~%/@-]+\.\w+)[?#"'`)\s>]/g;
const BASE_ELEMENT = /<base\b[^>]*\bhref=["']?(\/[^/"'\s>][^"'\s>]*\/)/i;

/** What a game's files expect of their server. */
export interface Build {
  /** The path that the page's folder was built to be served at, as in `/my-game/`. */
  base: string | undefined;
  /** It shares memory between threads, which needs cross-origin isolation. */
  isIsolated: boolean;
  /** It unpacks the `.gz` files that it fetches, so the browser must not. */
  inflates: boolean;
}

export async function readBuild(folder: string, page: string): Promise<Build> {
  const home = dirname(page);
  const html = await textOf(folder, page);
  const found = { sharesMemory: false, inflates: false, isUnity: false };
  const paths = new Set<string>();
  for (const path of [page, ...(await scriptsUnder(folder, home))]) {
    const text = path === page ? html : await textOf(folder, path);
    found.sharesMemory ||= SHARES_MEMORY.test(text);
    found.inflates ||= INFLATES.test(text);
    found.isUnity ||= IS_UNITY.test(text);
    for (const [, rooted = ''] of text.matchAll(ROOTED_PATH)) paths.add(rooted);
  }
  const declared = BASE_ELEMENT.exec(html)?.[1];
  const isDeclared = declared !== undefined && !(await exists(join(folder, declared)));
  return {
    base: isDeclared ? declared : await baseOf([...paths].slice(0, MOST_PATHS_TRIED), folder, home),
    isIsolated: found.sharesMemory,
    inflates: found.inflates && !found.isUnity,
  };
}

/** The first prefix that is no folder of the game's, and without which a path names its file. */
async function baseOf(paths: string[], folder: string, home: string): Promise<string | undefined> {
  for (const path of paths) {
    const [, ...parts] = path.split('/');
    if (await exists(join(folder, parts[0] ?? ''))) continue;
    for (let count = 1; count < parts.length; count++) {
      const isThere = await fileWithin(folder, join(home, ...parts.slice(count)));
      if (isThere) return `/${parts.slice(0, count).join('/')}/`;
    }
  }
  return undefined;
}

/** The nearest first. */
async function scriptsUnder(folder: string, home: string): Promise<string[]> {
  const folders = [home];
  const scripts: string[] = [];
  for (const inner of folders) {
    const entries = await readdir(join(folder, inner), { withFileTypes: true }).catch(() => []);
    for (const entry of entries) {
      const path = join(inner, entry.name);
      if (!entry.isDirectory()) {
        if (SCRIPT.test(entry.name)) scripts.push(path);
      } else if (!SKIPPED_FOLDER.test(entry.name) && folders.length < MOST_FOLDERS) {
        folders.push(path);
      }
    }
  }
  return scripts.slice(0, MOST_SCRIPTS);
}

/** A file that cannot be read tells nothing here. The browser reports it, if the game needs it. */
async function textOf(folder: string, path: string): Promise<string> {
  try {
    const file = await fileWithin(folder, path);
    if (!file || (await stat(file)).size > LARGEST_SCRIPT_BYTES) return '';
    const bytes = await readFile(file);
    const unpack = { '.gz': gunzipSync, '.br': brotliDecompressSync }[extname(path)];
    return (unpack?.(bytes, { maxOutputLength: LARGEST_SCRIPT_BYTES }) ?? bytes).toString('latin1');
  } catch {
    return '';
  }
}

function exists(path: string): Promise<boolean> {
  return stat(path).then(
    () => true,
    () => false,
  );
}
