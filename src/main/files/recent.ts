import { z } from 'zod';
import { section } from '../../bridge/settings.ts';
import type { SettingsStore } from '../settings/store.ts';

/** As many as most editors list. */
const MAX_RECENT = 10;

export const recent = section('recent', z.object({ paths: z.array(z.string()).default([]) }));

export function remember(settings: SettingsStore, path: string): void {
  settings.set(recent, { paths: [path, ...allBut(settings, path)].slice(0, MAX_RECENT) });
}

export function forget(settings: SettingsStore, path: string): void {
  settings.set(recent, { paths: allBut(settings, path) });
}

function allBut(settings: SettingsStore, path: string): string[] {
  return settings.get(recent).paths.filter((other) => other !== path);
}
