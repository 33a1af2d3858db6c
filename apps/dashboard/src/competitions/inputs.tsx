import { useState, type ReactNode } from 'react';
import { Field } from '../ui';

interface Labelled {
  label: string;
  hint?: string;
  disabled?: boolean;
}

interface NumberProps extends Labelled {
  value: number | null;
  min?: number;
  max: number;
  step?: number;
  /** What an empty box means. Without it, a number is required. */
  blank?: string;
  onChange(value: number | null): void;
}

/** It keeps what is typed, so that the box can be empty on the way to another number. */
export function NumberField({
  label,
  hint,
  value,
  min = 1,
  blank,
  onChange,
  ...input
}: NumberProps): ReactNode {
  const [typed, setTyped] = useState(String(value ?? ''));
  return (
    <Field label={label} hint={hint}>
      <input
        {...input}
        type="number"
        min={min}
        required={!blank}
        placeholder={blank}
        value={typed}
        onChange={({ target }) => {
          setTyped(target.value);
          if (target.validity.valid) onChange(target.value === '' ? null : Number(target.value));
        }}
      />
    </Field>
  );
}

/** A date and time in the reader's own time zone, as milliseconds since 1970. */
export function TimeField({
  label,
  hint,
  value,
  onChange,
}: Labelled & { value: number | null; onChange(time: number | null): void }): ReactNode {
  const [start] = useState(() =>
    value === null
      ? ''
      : new Date(value - new Date(value).getTimezoneOffset() * 60_000).toISOString().slice(0, 16),
  );
  return (
    <Field label={label} hint={hint}>
      <input
        type="datetime-local"
        min="1971-01-01T00:00"
        max="2199-12-31T00:00"
        defaultValue={start}
        onChange={({ target }) => onChange(target.value ? new Date(target.value).getTime() : null)}
      />
    </Field>
  );
}

interface SelectProps<Value> extends Labelled {
  options: readonly { value: Value; label: string }[];
  value: Value;
  onChange(value: NoInfer<Value>): void;
}

export function SelectField<Value>({
  label,
  hint,
  options,
  value,
  disabled,
  onChange,
}: SelectProps<Value>): ReactNode {
  return (
    <Field label={label} hint={hint}>
      <select
        disabled={disabled}
        value={options.findIndex((option) => option.value === value)}
        onChange={({ target }) => {
          const chosen = options[Number(target.value)];
          if (chosen) onChange(chosen.value);
        }}
      >
        {options.map((option, index) => (
          <option key={index} value={index}>
            {option.label}
          </option>
        ))}
      </select>
    </Field>
  );
}
