import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';

interface ButtonProps {
  onClick(): unknown;
  icon?: LucideIcon;
  /** One line on what it does. It is also the name of a button that has only an icon. */
  hint?: string;
  look?: 'primary' | 'quiet';
  disabled?: boolean;
  children?: ComponentChildren;
}

export function Button({
  onClick,
  icon: Icon,
  hint,
  look,
  disabled,
  children,
}: ButtonProps): VNode {
  return (
    <button
      type="button"
      class="button"
      data-look={look}
      title={hint}
      aria-label={children ? undefined : hint}
      disabled={disabled}
      onClick={() => onClick()}
    >
      {Icon && <Icon size={14} />}
      {children}
    </button>
  );
}
