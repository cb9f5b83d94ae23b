import type { VNode } from 'preact';

export function CompareScreen(): VNode {
  return <div class="screen" />;
}
