import { CircleCheck, CircleX, Info, TriangleAlert } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';

const ICONS = { info: Info, good: CircleCheck, warn: TriangleAlert, error: CircleX };

interface NoteProps {
  tone?: keyof typeof ICONS;
  children: ComponentChildren;
}

/** A boxed remark. Its icon gives the tone as well as its colour does. */
export function Note({ tone = 'info', children }: NoteProps): VNode {
  const Icon = ICONS[tone];
  return (
    <div class="note" data-tone={tone}>
      <Icon size={14} />
      <div>{children}</div>
    </div>
  );
}
