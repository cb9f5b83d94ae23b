import type { Ref, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isSame } from '../../../common/is-same.ts';
import { commit, Field, type FieldProps } from '../../ui/fields.tsx';

interface ListFieldProps extends FieldProps<string[]> {
  placeholder: string;
  /** What stands between two items. */
  between: ' ' | '\n';
  /** Shown in place of the hint, once the user has left the field. */
  problem?: string | undefined;
  fieldRef?: Ref<HTMLTextAreaElement>;
}

/** A list of texts, typed in one box that grows with them. */
export function ListField(props: ListFieldProps): VNode {
  const { value, between, placeholder, problem, fieldRef = null } = props;
  /** Holds the spaces that the list does not, while they are typed. */
  const [draft, setDraft] = useState<string>();
  const split = (text: string): string[] =>
    text
      .split(between === ' ' ? /\s/ : between)
      .map((item) => item.trim())
      .filter(Boolean);
  const isTyping = draft !== undefined && isSame(split(draft), value);
  return (
    <Field {...props} problem={isTyping ? undefined : problem}>
      {(wiring) => (
        <textarea
          {...wiring}
          ref={fieldRef}
          spellcheck={false}
          placeholder={placeholder}
          value={isTyping ? draft : value.join(between)}
          onInput={({ currentTarget }) => {
            setDraft(currentTarget.value);
            commit(props, split(currentTarget.value));
          }}
          onBlur={() => setDraft(undefined)}
        />
      )}
    </Field>
  );
}
