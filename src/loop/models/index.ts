import { AsyncModel } from './async.ts';
import { EventModel } from './event.ts';
import { FixedModel } from './fixed.ts';
import type { LoopParts, Model } from './model.ts';
import { NaiveModel } from './naive.ts';
import { SemiFixedModel } from './semi-fixed.ts';
import { VariableModel } from './variable.ts';

export const MODELS = {
  naive: NaiveModel,
  fixed: FixedModel,
  variable: VariableModel,
  'semi-fixed': SemiFixedModel,
  event: EventModel,
  async: AsyncModel,
} satisfies Record<string, new (parts: LoopParts) => Model>;

export type ModelName = keyof typeof MODELS;

export const MODEL_NAMES: readonly ModelName[] = Object.keys(MODELS) as ModelName[];

/** The only model that both keeps time and repeats exactly, with no second thread. */
export const DEFAULT_MODEL: ModelName = 'semi-fixed';
