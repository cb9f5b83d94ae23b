import { z } from 'zod';
import { section } from '../bridge/settings.ts';

export const THEMES = ['system', 'light', 'dark'] as const;

export const appearance = section(
  'appearance',
  z.object({ theme: z.enum(THEMES).default('system') }),
);
