import type { ReactNode } from 'react';
import { Field } from './form';

interface PickerProps<Id> {
  label: string;
  options: readonly { id: Id; name: string }[];
  value: string | null | undefined;
  /** What to call the choice of none, if that is a choice. It is reported as an empty id. */
  none?: string;
  onPick(id: Id): void;
}

export function Picker<Id extends string>({
  label,
  options,
  value,
  none,
  onPick,
}: PickerProps<Id>): ReactNode {
  return (
    <Field label={label}>
      <select value={value ?? ''} onChange={({ target }) => onPick(target.value as Id)}>
        {none && <option value="">{none}</option>}
        {options.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </Field>
  );
}
