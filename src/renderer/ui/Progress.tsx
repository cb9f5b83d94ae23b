import type { VNode } from 'preact';
import { Button } from './Button.tsx';

interface ProgressProps {
  label: string;
  /** From 0 to 1. */
  share: number;
  onCancel(): void;
}

export function Progress({ label, share, onCancel }: ProgressProps): VNode {
  return (
    <div class="progress">
      <label>
        {label}
        <progress value={share} />
      </label>
      <Button onClick={onCancel}>Cancel</Button>
    </div>
  );
}
