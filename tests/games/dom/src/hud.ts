import { speed } from './car.ts';
import { element } from './element.ts';

let metres = 0;
let secondsLeft = 30;
let toastOpacity = 0;

export function showToast(): void {
  toastOpacity = 1;
}

export function updateHud(elapsedMs: number): void {
  metres += (speed() * elapsedMs) / 4;
  secondsLeft -= elapsedMs / 1000;
  if (toastOpacity > 0) toastOpacity -= elapsedMs / 1200;

  element('score').textContent = `${Math.floor(metres)} m`;
  element('clock').textContent = `${Math.max(0, secondsLeft).toFixed(1)} s`;
  element('toast').style.opacity = `${Math.max(0, toastOpacity)}`;
}
