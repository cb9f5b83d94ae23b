import type { VNode } from 'preact';
import { loopText } from '../../lab/figures.ts';
import type { Result } from '../../lab/simulate.ts';
import { modelColor } from '../ui/colors.ts';

/** A loop and its options, after a dot in its model's colour. */
export function LoopName({ result }: { result: Result }): VNode {
  return (
    <span class="model-name" style={{ '--model': modelColor(result.model) }}>
      {loopText(result)}
    </span>
  );
}
