// One long loop over integers, which V8 is slow to give its best code.
import { playWith } from './simple.ts';

function hash(rounds: number): number {
  let value = 1;
  for (let round = 0; round < rounds; round++) value = (((value << 5) + value) ^ round) >>> 1;
  return value;
}

playWith(() => hash(3_000_000));
