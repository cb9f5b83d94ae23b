import type { VNode } from 'preact';

export function PowerScreen(): VNode {
  return <div class="screen" />;
}
