import { EventEmitter } from 'node:events';
import {
  readSection,
  type SavedSections,
  type Section,
  type SectionChange,
} from '../../bridge/settings.ts';
import { formatSettings } from '../../bridge/settings-format.ts';
import { reasonOf, writeWhole } from '../../common/disk.ts';
import { loadSettingsFile } from './file.ts';

type Author = 'main' | 'page';

/** Every feature's settings, kept in memory and saved to one file after each change. */
export class SettingsStore {
  readonly #path: string;
  readonly #sections: Map<string, unknown>;
  readonly #isWritable: boolean;
  readonly #events = new EventEmitter<{ change: [SectionChange, Author] }>().setMaxListeners(0);
  readonly #earlyProblems: string[] = [];
  #report = (problem: string): void => void this.#earlyProblems.push(problem);
  #writes = Promise.resolve();
  #isWriteQueued = false;
  #isFailing = false;

  constructor(path: string) {
    const { sections, isWritable, problem } = loadSettingsFile(path);
    this.#path = path;
    this.#sections = new Map(Object.entries(sections));
    this.#isWritable = isWritable;
    if (problem) this.#report(problem);
  }

  get<Value>(section: Section<Value>): Value {
    const value = readSection(section, this.#sections.get(section.name), this.#report);
    // Keeping what was read means that a faulty value is reported only once.
    this.#sections.set(section.name, value);
    return value;
  }

  /** Saves a section, and updates the page's signal for it. */
  set<Value>({ name }: Section<Value>, value: Value): void {
    this.change({ name, value }, 'main');
  }

  /** Hears every later change to a section, by the page or by the main process. */
  watch<Value>(section: Section<Value>, listener: (value: Value) => void): void {
    this.onChange(({ name }) => {
      if (name === section.name) listener(this.get(section));
    });
  }

  all(): SavedSections {
    return Object.fromEntries(this.#sections);
  }

  change(change: SectionChange, author: Author): void {
    this.#sections.set(change.name, change.value);
    this.#queueWrite();
    this.#events.emit('change', change, author);
  }

  onChange(listener: (change: SectionChange, author: Author) => void): void {
    this.#events.on('change', listener);
  }

  /** Hears what the user should be told, starting with what went wrong before now. */
  onProblem(report: (problem: string) => void): void {
    this.#report = report;
    for (const problem of this.#earlyProblems.splice(0)) report(problem);
  }

  /** Resolves once every change so far is on disk, or has been reported as a problem. */
  flushed(): Promise<void> {
    return this.#writes;
  }

  /** Changes that come during a write share the next one. */
  #queueWrite(): void {
    if (!this.#isWritable || this.#isWriteQueued) return;
    this.#isWriteQueued = true;
    this.#writes = this.#writes.then(() => this.#write());
  }

  async #write(): Promise<void> {
    this.#isWriteQueued = false;
    try {
      await writeWhole(this.#path, formatSettings(this.all()));
      this.#isFailing = false;
    } catch (error) {
      if (!this.#isFailing) {
        this.#report(`Could not save your settings in ${this.#path}: ${reasonOf(error)}.`);
      }
      this.#isFailing = true;
    }
  }
}
