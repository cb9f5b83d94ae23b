import type { VNode } from 'preact';

export interface LegendItem {
  label: string;
  color: string;
  /** As in the chart, so that colour is not the only way to match the two. */
  mark: 'line' | 'thick-line' | 'dashed' | 'dot' | 'block';
}

const MARKS: Record<LegendItem['mark'], VNode> = {
  line: <path d="M0 5h12" stroke-width="1.25" />,
  'thick-line': <path d="M0 5h12" stroke-width="3" />,
  dashed: <path d="M0 5h12" stroke-dasharray="3 2" />,
  dot: <circle cx="6" cy="5" r="2" />,
  block: <rect x="3" y="0" width="6" height="10" stroke="none" />,
};

export function Legend({ items }: { items: readonly LegendItem[] }): VNode {
  return (
    <div class="legend">
      {items.map(({ label, color, mark }) => (
        <span key={label}>
          <svg width="12" height="10" fill={color} stroke={color} aria-hidden="true">
            {MARKS[mark]}
          </svg>
          {label}
        </span>
      ))}
    </div>
  );
}
