import { describe, expect, it } from 'vitest';
import { fitInto } from './window-place.ts';

const area = { x: 0, y: 30, width: 1920, height: 1050 };
const size = { width: 1200, height: 800 };

describe('a remembered window', () => {
  it('stays where it was if it fits', () => {
    expect(fitInto(area, { x: 200, y: 100, ...size })).toEqual({ x: 200, y: 100, ...size });
  });

  it('comes back from a display that is gone', () => {
    expect(fitInto(area, { x: 2500, y: -900, ...size })).toEqual({ x: 720, y: 30, ...size });
  });

  it('shrinks to a smaller display', () => {
    expect(fitInto(area, { x: 50, y: 50, width: 3840, height: 2160 })).toEqual(area);
  });
});
