import type { VNode } from 'preact';
import type { ModelName } from '../../loop/index.ts';
import { modelColor } from './colors.ts';

interface StatProps {
  label: string;
  /** Left out when it cannot be measured; `hint` then gives the reason. */
  value: string | undefined;
  unit?: string;
  hint: string;
}

/** One large figure. It belongs in a `<dl class="stats">`. */
export function Stat({ label, value, unit, hint }: StatProps): VNode {
  return (
    <div class="stat" title={hint}>
      <dt>{label}</dt>
      <dd>
        {value} <small>{value === undefined ? 'unavailable' : unit}</small>
      </dd>
    </div>
  );
}

/** Says where the figures beside it come from. */
export function Kind({
  of,
}: {
  of: 'measured here' | 'recorded' | 'simulated' | 'estimated';
}): VNode {
  return <span class="kind">{of}</span>;
}

/** A model's name, after a dot in its colour. */
export function ModelLabel({ model }: { model: ModelName }): VNode {
  return (
    <span class="model-name" style={{ '--model': modelColor(model) }}>
      {model}
    </span>
  );
}
