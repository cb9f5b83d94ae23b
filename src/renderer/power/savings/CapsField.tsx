import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { commit, Field, type FieldProps } from '../../ui/fields.tsx';
import { notify } from '../../ui/notices.ts';
import { CAPS_RULE, parseCaps } from './caps-text.ts';

/** A list of caps. Like a number, it is taken on Enter or on leaving. */
export function CapsField(props: FieldProps<number[]>): VNode {
  const [draft, setDraft] = useState<string>();
  const [isRefused, setRefused] = useState(false);
  const take = (text: string): void => {
    const caps = parseCaps(text);
    setRefused(!caps);
    if (!caps) return;
    setDraft(undefined);
    commit(props, caps);
  };
  const leave = (): void => {
    if (draft !== undefined && !parseCaps(draft))
      notify(`${props.label} was not changed. ${CAPS_RULE}`);
    setDraft(undefined);
    setRefused(false);
  };
  return (
    <Field {...props} problem={isRefused ? CAPS_RULE : undefined}>
      {(wiring) => (
        <input
          {...wiring}
          type="text"
          value={draft ?? props.value.join(', ')}
          aria-invalid={isRefused}
          onInput={(event) => setDraft(event.currentTarget.value)}
          onChange={(event) => take(event.currentTarget.value)}
          onBlur={leave}
        />
      )}
    </Field>
  );
}
