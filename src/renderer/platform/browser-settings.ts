import type { SavedSections, SectionChange } from '../../bridge/settings.ts';
import { formatSettings, NEWER_SETTINGS, parseSettings } from '../../bridge/settings-format.ts';
import { messageOf } from '../../common/input-error.ts';
import { isSame } from '../../common/is-same.ts';
import type { Fields } from '../../common/versioned.ts';
import { notify } from '../ui/notices.ts';

const KEY = 'looplab.settings';
const DAMAGED_KEY = `${KEY}.damaged`;

/** The saved sections, or nothing if they must be left alone. */
function read(): SavedSections | undefined {
  const text = localStorage.getItem(KEY);
  if (text === null) return {};
  const parsed = parseSettings(text);
  if (parsed.state === 'sound') return parsed.sections;
  if (parsed.state === 'newer') return undefined;
  localStorage.setItem(DAMAGED_KEY, text);
  localStorage.removeItem(KEY);
  notify('Your saved settings were damaged, so LoopLab starts from its defaults.', 'error');
  return {};
}

/** What this tab was showing before a reload. A new tab starts from what any tab saved last. */
function readOwn(): SavedSections {
  const parsed = parseSettings(sessionStorage.getItem(KEY) ?? '');
  return parsed.state === 'sound' ? parsed.sections : {};
}

/** Keeps these sections for this tab alone, across a reload. */
export function keepForThisTab(own: () => SavedSections): void {
  addEventListener('pagehide', () => sessionStorage.setItem(KEY, formatSettings(own())));
}

export function loadFromBrowser(): SavedSections {
  try {
    const sections = read();
    if (sections) return { ...sections, ...readOwn() };
    notify(NEWER_SETTINGS, 'error');
  } catch (error) {
    notify(`This browser does not let LoopLab keep settings: ${messageOf(error)}`, 'error');
  }
  return {};
}

/** Writes only the fields that differ from `before`, since another tab may have saved others. */
export function saveInBrowser({ name, value }: SectionChange, before: unknown): void {
  const sections = read();
  if (!sections) return;
  const [saved, old, next] = [sections[name], before, value].map(Object) as Fields[];
  const merged = { ...saved };
  for (const field of Object.keys({ ...old, ...next })) {
    if (!isSame(old?.[field], next?.[field])) merged[field] = next?.[field];
  }
  localStorage.setItem(KEY, formatSettings({ ...sections, [name]: merged }));
}

/** Hears each section that another tab changes. */
export function watchOtherTabs(listener: (change: SectionChange) => void): void {
  addEventListener('storage', ({ key, oldValue }) => {
    if (key !== KEY) return;
    const old = parseSettings(oldValue ?? '');
    // Not the event's own value, which this tab may have added to since.
    for (const [name, value] of Object.entries(read() ?? {})) {
      if (old.state !== 'sound' || !isSame(old.sections[name], value)) listener({ name, value });
    }
  });
}
