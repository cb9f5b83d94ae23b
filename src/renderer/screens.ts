import { effect, signal } from '@preact/signals';
import { Activity, BatteryMedium, Columns3, type LucideIcon, ScanSearch } from 'lucide-preact';
import type { ComponentType } from 'preact';
import { menuCommand } from '../bridge/menu.ts';
import { subscribe } from './platform/desktop.ts';
import { opening } from './platform/opening.ts';

export interface Screen {
  name: string;
  /** The question that it answers. */
  question: string;
  icon: LucideIcon;
  load(): Promise<ComponentType>;
}

export const SCREENS = {
  live: {
    name: 'Live',
    question: 'How does this loop feel on my machine, under load, at this cap?',
    icon: Activity,
    load: async () => (await import('./live/LiveScreen.tsx')).LiveScreen,
  },
  compare: {
    name: 'Compare',
    question: 'What happens on a slow PC and on a fast one?',
    icon: Columns3,
    load: async () => (await import('./compare/CompareScreen.tsx')).CompareScreen,
  },
  power: {
    name: 'Power',
    question: 'What does a cap save, and when should it apply?',
    icon: BatteryMedium,
    load: async () => (await import('./power/PowerScreen.tsx')).PowerScreen,
  },
  check: {
    name: 'Check',
    question: 'Does my own game change speed with the refresh rate?',
    icon: ScanSearch,
    load: async () => (await import('./check/CheckScreen.tsx')).CheckScreen,
  },
} satisfies Record<string, Screen>;

export type ScreenId = keyof typeof SCREENS;

export const screenId = signal<ScreenId>('live');

/** Shows the screen that the menu names, or the one that can open what the user dropped. */
export function followRequests(): void {
  subscribe(menuCommand, (command) => {
    if (command in SCREENS) screenId.value = command as ScreenId;
  });
  effect(() => {
    if (opening.value) screenId.value = opening.value.kind === 'game' ? 'check' : 'compare';
  });
}
