/** The fields of results and evidence that may hold a path of this computer. */
const PATH_FIELDS = new Set(['game', 'neededRoot', 'machine']);
const LEADS_ELSEWHERE = /^([/\\]|[a-z]:[/\\]|\.\.[/\\]\.\.[/\\])/i;
/** Vite serves what lies outside its root under the whole of its path. */
const VITE_FOLDERS = /@fs\/(?:[^/\s?#]+\/)+(?=[^/\s?#]+\/[^/\s?#]+)/g;

/**
 * A copy of plain data that says nothing of this computer's folders, for JSON, reports, SARIF and
 * evidence. A path within `base` starts there, and any other keeps only its last name.
 */
export function shareable<Value>(value: Value, base?: string): Value {
  const roots = new Set<string>();
  mapTexts(value, (text, field) => {
    if (field === 'neededRoot') roots.add(text);
    return text;
  });
  return mapTexts(value, (text, field) => {
    if (PATH_FIELDS.has(field)) return shortPath(text, base);
    let shown = text.replace(VITE_FOLDERS, '@fs/…/');
    for (const root of roots) {
      shown = shown.replaceAll(`--root ${root}`, () => `--root ${shortPath(root, base)}`);
    }
    return shown;
  }) as Value;
}

function shortPath(path: string, base: string | undefined): string {
  if (!LEADS_ELSEWHERE.test(path)) return path;
  const [names, above] = [namesIn(path), namesIn(base ?? '')];
  const isWithin = above.length > 0 && above.every((name, index) => names[index] === name);
  if (isWithin) return names.slice(above.length).join('/') || '.';
  const isAbove = names.every((name, index) => above[index] === name);
  if (isAbove && base) return above.slice(names.length).fill('..').join('/');
  return `…/${names.at(-1) ?? ''}`;
}

function namesIn(path: string): string[] {
  return path.split(/[/\\]/).filter(Boolean);
}

/** Changes keys too, since evidence looks places up by their addresses. */
function mapTexts(
  value: unknown,
  change: (text: string, field: string) => string,
  field: string = '',
): unknown {
  if (typeof value === 'string') return change(value, field);
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change));
  if (!value || Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [change(key, ''), mapTexts(item, change, key)]),
  );
}
