import { topic } from './channel.ts';

/** A screen to show, or something to do to the running scene. */
export type MenuCommand = 'live' | 'compare' | 'power' | 'check' | 'pause' | 'step' | 'restart';

export const menuCommand = topic<MenuCommand>('menu.command');
