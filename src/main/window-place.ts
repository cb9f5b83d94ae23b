import type { Rectangle } from 'electron';
import { z } from 'zod';
import { section } from '../bridge/settings.ts';

const length = z.int().positive();

export const windowPlace = section(
  'window',
  z.object({
    bounds: z.object({ x: z.int(), y: z.int(), width: length, height: length }).optional(),
    maximized: z.boolean().default(false),
  }),
);

/** Moves and shrinks `bounds` as little as it takes to lie within a display's work area. */
export function fitInto(area: Rectangle, bounds: Rectangle): Rectangle {
  const width = Math.min(bounds.width, area.width);
  const height = Math.min(bounds.height, area.height);
  return {
    x: Math.max(area.x, Math.min(bounds.x, area.x + area.width - width)),
    y: Math.max(area.y, Math.min(bounds.y, area.y + area.height - height)),
    width,
    height,
  };
}
