import type { VNode } from 'preact';

export function CheckScreen(): VNode {
  return <div class="screen" />;
}
