import { ChevronRight } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';

interface SectionProps {
  title: string;
  /** Starts folded away. */
  folded?: boolean;
  children: ComponentChildren;
}

/** A group of controls in a sidebar. */
export function Section({ title, folded, children }: SectionProps): VNode {
  return (
    <details class="section" open={!folded}>
      <summary>
        <h2>{title}</h2>
        <ChevronRight size={14} />
      </summary>
      <div class="section-body">{children}</div>
    </details>
  );
}
