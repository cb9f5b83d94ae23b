import { type Signal, signal } from '@preact/signals';
import {
  loadSections,
  readSection,
  type SavedSections,
  type Section,
  type SectionChange,
  saveSection,
  sectionChanged,
} from '../../bridge/settings.ts';
import { messageOf } from '../../common/input-error.ts';
import { notify } from '../ui/notices.ts';
import {
  keepForThisTab,
  loadFromBrowser,
  saveInBrowser,
  watchOtherTabs,
} from './browser-settings.ts';
import { call, isDesktop, subscribe } from './desktop.ts';

interface Entry {
  value: Signal<unknown>;
  /** Takes a value that is saved already, without saving it again. */
  adopt(saved: unknown): void;
  isPerTab: boolean;
}

const entries = new Map<string, Entry>();
let sections: SavedSections = {};

/** Await it once, before the first render. Signals that were made earlier catch up. */
export async function loadSettings(): Promise<void> {
  sections = isDesktop ? await call(loadSections, undefined) : loadFromBrowser();
  for (const [name, entry] of entries) entry.adopt(sections[name]);
  const adopt = ({ name, value }: SectionChange): void => {
    sections[name] = value;
    entries.get(name)?.adopt(value);
  };
  if (isDesktop) {
    subscribe(sectionChanged, adopt);
    return;
  }
  watchOtherTabs((change) => entries.get(change.name)?.isPerTab || adopt(change));
  keepForThisTab(() => {
    const own = [...entries].filter(([, { isPerTab }]) => isPerTab);
    return Object.fromEntries(own.map(([name, { value }]) => [name, value.peek()]));
  });
}

/**
 * A section as a signal, the same one every time. Assigning to it saves it. One that `isPerTab` is
 * what a tab is showing, and does not follow the other tabs of a browser.
 */
export function stored<Value>(section: Section<Value>, { isPerTab = false } = {}): Signal<Value> {
  const entry = entries.get(section.name) ?? createEntry(section, isPerTab);
  entries.set(section.name, entry);
  return entry.value as Signal<Value>;
}

function createEntry<Value>(section: Section<Value>, isPerTab: boolean): Entry {
  const read = (saved: unknown): Value =>
    readSection(section, saved, (problem) => notify(problem, 'error'));
  let lastSaved = read(sections[section.name]);
  const value = signal(lastSaved);
  value.subscribe((next) => {
    if (next === lastSaved) return;
    void save({ name: section.name, value: next }, lastSaved);
    lastSaved = next;
  });
  return {
    value,
    isPerTab,
    adopt: (saved) => {
      lastSaved = read(saved);
      value.value = lastSaved;
    },
  };
}

async function save(change: SectionChange, before: unknown): Promise<void> {
  try {
    if (isDesktop) await call(saveSection, change);
    else saveInBrowser(change, before);
  } catch (error) {
    notify(`Your settings could not be saved: ${messageOf(error)}`, 'error');
  }
}
