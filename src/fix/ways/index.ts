import type { WayName } from '../../measure/patch-trial.ts';
import { engine } from './engine/index.ts';
import { lines } from './lines/index.ts';
import { lock } from './lock.ts';
import type { Way } from './way.ts';

export const WAYS: Record<WayName, Way> = { engine, lines, lock };
