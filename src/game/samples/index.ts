import bricks from './bricks.html?raw';
import orbits from './orbits.html?raw';
import runner from './runner.html?raw';

/** A small game that ships inside the app. */
export interface SampleGame {
  /** Stands where the path of a game would. */
  target: string;
  name: string;
  summary: string;
  html: string;
}

export const SAMPLES: readonly SampleGame[] = [
  {
    target: 'sample:runner',
    name: 'Runner',
    summary: 'Moves once per frame.',
    html: runner,
  },
  { target: 'sample:orbits', name: 'Orbits', summary: 'Right, but for one planet.', html: orbits },
  { target: 'sample:bricks', name: 'Bricks', summary: 'A correct fixed time step.', html: bricks },
];

export function findSample(target: string): SampleGame | undefined {
  return SAMPLES.find((sample) => sample.target === target);
}
