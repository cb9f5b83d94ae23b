import type { PacerName } from '../settings.ts';
import { DisplayPacer } from './display.ts';
import { EcoPacer } from './eco.ts';
import type { Pacer, Pacing } from './pacer.ts';
import { PrecisePacer } from './precise.ts';
import { TextbookPacer } from './textbook.ts';
import { UncappedPacer } from './uncapped.ts';

const TIMER_PACERS = {
  eco: EcoPacer,
  precise: PrecisePacer,
  textbook: TextbookPacer,
  uncapped: UncappedPacer,
};

export function createPacer(name: PacerName, pacing: Pacing): Pacer {
  if (name !== 'display') return new TIMER_PACERS[name](pacing);
  const { display } = pacing.host;
  return display ? new DisplayPacer(pacing, display) : new EcoPacer(pacing);
}
