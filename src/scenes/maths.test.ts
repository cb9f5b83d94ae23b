import { expect, it } from 'vitest';
import { cosine, sine } from './maths.ts';

it('agrees with the built-in sine and cosine over several turns each way', () => {
  for (let turns = -3; turns <= 3; turns += 1 / 256) {
    expect(sine(turns)).toBeCloseTo(Math.sin(turns * 2 * Math.PI), 5);
    expect(cosine(turns)).toBeCloseTo(Math.cos(turns * 2 * Math.PI), 5);
  }
});
