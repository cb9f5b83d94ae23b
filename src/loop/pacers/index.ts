import type { LoopSettings } from '../settings.ts';
import { display } from './display.ts';
import { eco } from './eco.ts';
import { manual } from './manual.ts';
import type { Pacer } from './pacer.ts';
import { precise } from './precise.ts';
import { textbook } from './textbook.ts';
import { uncapped } from './uncapped.ts';

export const PACERS: Record<LoopSettings['pacer'], Pacer> = {
  display,
  eco,
  precise,
  textbook,
  uncapped,
  manual,
};
