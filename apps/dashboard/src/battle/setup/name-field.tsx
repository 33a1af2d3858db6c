import type { ReactNode } from 'react';
import { Field } from '../../ui';

export function NameField({ name, onChange }: { name: string; onChange(name: string): void }): ReactNode {
  return (
    <Field label="Your name" hint="Optional. The other players see it.">
      <input
        autoComplete="nickname"
        maxLength={80}
        value={name}
        onChange={({ target }) => onChange(target.value)}
      />
    </Field>
  );
}
