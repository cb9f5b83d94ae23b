import type { SavedSections, SectionChange } from '../../bridge/settings.ts';
import { formatSettings, NEWER_SETTINGS, parseSettings } from '../../bridge/settings-format.ts';
import { messageOf } from '../../common/input-error.ts';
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

export function loadFromBrowser(): SavedSections {
  try {
    const sections = read();
    if (sections) return sections;
    notify(NEWER_SETTINGS, 'error');
  } catch (error) {
    notify(`This browser does not let LoopLab keep settings: ${messageOf(error)}`, 'error');
  }
  return {};
}

/** Reads before it writes, since another tab may have saved another section. */
export function saveInBrowser({ name, value }: SectionChange): void {
  const sections = read();
  if (sections) localStorage.setItem(KEY, formatSettings({ ...sections, [name]: value }));
}
