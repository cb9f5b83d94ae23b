import type { VNode } from 'preact';

export function LiveScreen(): VNode {
  return <div class="screen" />;
}
