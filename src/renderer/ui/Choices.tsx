import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';

interface ChoicesProps<Value> {
  /** Names the group for screen readers. */
  label: string;
  value: Value;
  options: readonly { value: Value; label: ComponentChildren; hint?: string }[];
  onChange(value: Value): void;
}

/** One of a few, all in view: radio buttons that look like a row of buttons. */
export function Choices<Value>({ label, value, options, onChange }: ChoicesProps<Value>): VNode {
  const name = useId();
  return (
    <fieldset class="choices" aria-label={label}>
      {options.map((option) => (
        <label key={String(option.value)} class="button" title={option.hint}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.label}
        </label>
      ))}
    </fieldset>
  );
}
