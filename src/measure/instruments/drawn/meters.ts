import type { Canvas } from './scope.ts';

// Frame-rate meters are meant to differ with the rate, so nothing in them is followed.

/** Smaller canvases are sprite caches, or the panels of stats.js. */
const SMALLEST_AREA = 64 * 64;
const LARGEST_METER = { width: 250, height: 120 };
/** From a bar of a meter's graph up to the box that also holds its label. */
const METER_DEPTH = 3;

export function isMeter(text: string): boolean {
  return /fps|frame.?(rate|time)|\bhz\b/i.test(text);
}

export function isPanel(canvas: Canvas): boolean {
  if (canvas.width * canvas.height >= SMALLEST_AREA) return false;
  // A game of very few pixels is shown much larger.
  return !('clientWidth' in canvas && canvas.clientHeight > LARGEST_METER.height);
}

export function isInMeter(element: Element | null, depth: number = METER_DEPTH): boolean {
  if (!element || depth === 0) return false;
  const { width, height } = element.getBoundingClientRect();
  if (width > LARGEST_METER.width || height > LARGEST_METER.height) return false;
  // A box with no size of its own may hold the whole game.
  const label = width * height > 0 ? element.id + element.textContent : '';
  return isMeter(label) || isInMeter(element.parentElement, depth - 1);
}
