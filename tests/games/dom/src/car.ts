import { Dial, shareIn } from './dial.ts';
import { element } from './element.ts';

export const LANES = [70, 124, 178];
/** Speeds are in pixels a millisecond. */
const TOP_SPEED = 0.3;

export const car = { lane: 1, cruise: 0.08, turbo: 0, fuel: 100 };
const y = new Dial(124);
const needle = new Dial(-180);

export function speed(): number {
  return car.cruise + car.turbo;
}

export function steer(lanes: number): void {
  car.lane = Math.max(0, Math.min(LANES.length - 1, car.lane + lanes));
}

export function updateCar(elapsedMs: number): void {
  car.cruise = Math.min(TOP_SPEED, car.cruise + 0.00003 * elapsedMs);
  car.turbo *= 0.5 ** (elapsedMs / 400);
  car.fuel -= 0.012 * elapsedMs;
  y.approach(LANES[car.lane] ?? 0, shareIn(elapsedMs, 110));
  needle.approach(-180 + speed() * 400, shareIn(elapsedMs, 230));

  element('car').style.transform = `translate(60px, ${y.value}px)`;
  element('needle').style.transform = `rotate(${needle.value}deg)`;
  element('fuel').style.width = `${Math.max(0, car.fuel)}px`;
}
