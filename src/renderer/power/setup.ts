import { findScene } from '../../scenes/index.ts';
import { live } from '../live/state.ts';

/** What is playing, in words. */
export function describeSetup(): string {
  const { scene, model, pacer } = live.value;
  return `${findScene(scene).name}, ${model} model, ${pacer} pacer`;
}
