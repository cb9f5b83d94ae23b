import { z } from 'zod';
import type { SavedSections } from './settings.ts';

const VERSION = 1;

const versioned = z.object({ version: z.int().positive() });
const current = z.object({ sections: z.record(z.string(), z.unknown()) });

export type ParsedSettings =
  { state: 'sound'; sections: SavedSections } | { state: 'newer' } | { state: 'damaged' };

export const NEWER_SETTINGS =
  'Your settings were saved by a newer LoopLab. They are left as they are, so this run starts ' +
  'from the defaults and saves no changes.';

export function parseSettings(text: string): ParsedSettings {
  const json = parseJson(text);
  const version = versioned.safeParse(json).data?.version;
  if (version !== undefined && version > VERSION) return { state: 'newer' };
  const sections = current.safeParse(json).data?.sections;
  return version && sections ? { state: 'sound', sections } : { state: 'damaged' };
}

export function formatSettings(sections: SavedSections): string {
  return `${JSON.stringify({ version: VERSION, sections }, null, 2)}\n`;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
