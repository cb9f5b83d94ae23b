import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { edit } from '../undo/history.ts';
import { notify } from './notices.ts';

export interface FieldProps<Value> {
  label: string;
  /** One line on what it does. */
  hint: string;
  value: Value;
  onChange(value: Value): void;
  disabled?: boolean;
}

export interface Option<Value> {
  value: Value;
  label: string;
  disabled?: boolean;
}

/** The attributes that tie a control to its label and its hint. */
interface Wiring {
  id: string;
  'aria-describedby': string;
  disabled: boolean | undefined;
}

interface FrameProps extends Pick<FieldProps<unknown>, 'label' | 'hint' | 'disabled'> {
  /** Shown in place of the hint. */
  problem?: string | undefined;
  children(wiring: Wiring): ComponentChildren;
}

/** Hands a field's new value on, as a step to undo that goes by the field's label. */
export function commit<Value>({ label, onChange }: FieldProps<Value>, value: Value): void {
  edit(`Changed “${label}”.`, () => onChange(value));
}

/** A label, any control, and a hint. */
export function Field({ label, hint, problem, disabled, children }: FrameProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, 'aria-describedby': `${id}-hint`, disabled })}
      <p class="hint" id={`${id}-hint`} role={problem ? 'alert' : undefined}>
        {problem ?? hint}
      </p>
    </div>
  );
}

export function SelectField<Value>(
  props: FieldProps<Value> & { options: readonly Option<Value>[] },
): VNode {
  const { options, value } = props;
  const choose = (select: HTMLSelectElement): void => {
    const option = options[select.selectedIndex];
    if (option) commit(props, option.value);
  };
  return (
    <Field {...props}>
      {(wiring) => (
        <select {...wiring} value={String(value)} onChange={(event) => choose(event.currentTarget)}>
          {options.map((option) => (
            <option
              key={String(option.value)}
              value={String(option.value)}
              disabled={option.disabled}
            >
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function ToggleField(props: FieldProps<boolean>): VNode {
  return (
    <Field {...props}>
      {(wiring) => (
        <input
          {...wiring}
          type="checkbox"
          checked={props.value}
          onChange={(event) => commit(props, event.currentTarget.checked)}
        />
      )}
    </Field>
  );
}

interface TextProps extends FieldProps<string> {
  placeholder?: string;
  maxLength?: number;
}

export function TextField(props: TextProps): VNode {
  return (
    <Field {...props}>
      {(wiring) => (
        <input
          {...wiring}
          type="text"
          value={props.value}
          placeholder={props.placeholder}
          maxLength={props.maxLength}
          onInput={(event) => commit(props, event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

interface Bounds {
  min: number;
  max: number;
}

interface SliderProps extends FieldProps<number>, Bounds {
  step?: number;
  /** The value with its unit. */
  format(value: number): string;
}

export function SliderField(props: SliderProps): VNode {
  const { value, min, max, step, format } = props;
  return (
    <Field {...props}>
      {(wiring) => (
        <>
          <output aria-hidden="true">{format(value)}</output>
          <input
            {...wiring}
            type="range"
            min={min}
            max={max}
            step={step}
            value={value}
            aria-valuetext={format(value)}
            onInput={(event) => commit(props, event.currentTarget.valueAsNumber)}
          />
        </>
      )}
    </Field>
  );
}

interface NumberProps<Value> extends FieldProps<Value>, Bounds {
  unit: string;
  whole?: boolean;
}

export function NumberField(props: NumberProps<number>): VNode {
  return <NumberEntry {...props} onChange={(value) => value !== null && props.onChange(value)} />;
}

/** A number that may be left empty. `empty` says what that means, such as "No cap". */
export function OptionalNumberField(props: NumberProps<number | null> & { empty: string }): VNode {
  return <NumberEntry {...props} />;
}

/** Takes a value on Enter or on leaving, so that typing 120 never means 1 and then 12. */
function NumberEntry(props: NumberProps<number | null> & { empty?: string }): VNode {
  const { label, value, min, max, unit, whole, empty } = props;
  const [draft, setDraft] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const reset = (): void => {
    setDraft(undefined);
    setProblem(undefined);
  };
  useEffect(reset, [value]);

  const wanted = `a ${whole ? 'whole number' : 'number'} from ${min} to ${max}`;
  const take = (input: HTMLInputElement): void => {
    if (input.validity.valid) {
      reset();
      commit(props, input.value === '' ? null : input.valueAsNumber);
    } else {
      setProblem(`Enter ${wanted}.`);
    }
  };
  // A form holds a faulty entry until it is mended. Elsewhere the next click may give this field
  // to another lane or mode, so it goes back to the value in force.
  const leave = (input: HTMLInputElement): void => {
    if (input.form || draft === undefined || input.validity.valid) return;
    notify(`${label} was not changed. It takes ${wanted}.`);
    input.value = String(value ?? '');
    reset();
  };
  return (
    <Field {...props} problem={problem}>
      {(wiring) => (
        <div class="with-unit">
          <input
            {...wiring}
            type="number"
            min={min}
            max={max}
            step={whole ? 1 : 'any'}
            value={draft ?? value ?? ''}
            placeholder={empty}
            required={empty === undefined}
            aria-invalid={problem !== undefined}
            onInput={(event) => setDraft(event.currentTarget.value)}
            onChange={(event) => take(event.currentTarget)}
            onBlur={(event) => leave(event.currentTarget)}
          />
          <span>{unit}</span>
        </div>
      )}
    </Field>
  );
}
