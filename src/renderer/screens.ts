import { computed, effect } from '@preact/signals';
import { Activity, BatteryMedium, Columns3, Gamepad2, type LucideIcon } from 'lucide-preact';
import type { ComponentType } from 'preact';
import { z } from 'zod';
import { menuCommand } from '../bridge/menu.ts';
import { section } from '../bridge/settings.ts';
import { subscribe } from './platform/desktop.ts';
import { opening } from './platform/opening.ts';
import { stored } from './platform/settings.ts';

export interface AppScreen {
  name: string;
  /** The question that it answers. */
  question: string;
  icon: LucideIcon;
  load(): Promise<ComponentType>;
}

/** By the ids that saved settings and the menu know them by. */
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
    name: 'Your game',
    question: 'Does it keep its speed, run on a slow PC and spare the battery?',
    icon: Gamepad2,
    load: async () => (await import('./your-game/YourGameScreen.tsx')).YourGameScreen,
  },
} satisfies Record<string, AppScreen>;

export type ScreenId = keyof typeof SCREENS;

export const SCREEN_IDS = Object.keys(SCREENS) as ScreenId[];

const screenSection = section('screen', z.object({ id: z.enum(SCREEN_IDS).default('live') }));
const lastScreen = stored(screenSection, { isPerTab: true });

export const screenId = computed(() => lastScreen.value.id);

export function showScreen(id: ScreenId): void {
  if (id !== screenId.peek()) lastScreen.value = { id };
}

/** Shows the screen that the menu names, or the one that can open what the user dropped. */
export function followRequests(): void {
  subscribe(menuCommand, (command) => {
    if (command in SCREENS) showScreen(command as ScreenId);
  });
  effect(() => {
    if (opening.value) showScreen(opening.value.kind === 'file' ? 'compare' : 'check');
  });
}
