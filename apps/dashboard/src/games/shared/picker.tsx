import type { ReactNode } from 'react';
import { Field } from '../../ui';

interface PickProps {
  label: string;
  options: readonly { id: string; name: string }[];
  value: string | null | undefined;
  /** What to call the choice of none, if that is a choice. It is reported as an empty id. */
  none?: string;
  onPick(id: string): void;
}

export function Picker({ label, options, value, none, onPick }: PickProps): ReactNode {
  return (
    <Field label={label}>
      <select value={value ?? ''} onChange={({ target }) => onPick(target.value)}>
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
