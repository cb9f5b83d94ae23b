import type { VNode } from 'preact';
import { type FieldProps, SelectField } from '../ui/fields.tsx';
import { machines } from './state.ts';

/** Chooses a preset or one of the user's own PCs, by its id. */
export function MachineField(props: Omit<FieldProps<string>, 'hint'>): VNode {
  const summary = machines.value.find(({ id }) => id === props.value)?.summary;
  const options = machines.value.map(({ id, name }) => ({ value: id, label: name }));
  return <SelectField {...props} hint={summary || 'A PC of your own.'} options={options} />;
}
