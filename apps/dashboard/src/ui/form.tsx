import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './form.module.css';
import { Stack } from './layout';

/** A label above its input. */
export function Field({
  label,
  hint,
  children,
}: {
  label: string;
  hint?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={styles.field}>
      <label>
        <span className={styles.label}>{label}</span>
        {children}
      </label>
      {hint && <small>{hint}</small>}
    </div>
  );
}

export interface TextFieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string;
  hint?: string;
  value: string;
  onChange(value: string): void;
}

export function TextField({ label, hint, onChange, ...input }: TextFieldProps): ReactNode {
  return (
    <Field label={label} hint={hint}>
      <input maxLength={80} required {...input} onChange={({ target }) => onChange(target.value)} />
    </Field>
  );
}

/** One label above several controls. */
export function FieldGroup({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <fieldset>
      <legend className={styles.label}>{label}</legend>
      <Stack gap={3}>{children}</Stack>
    </fieldset>
  );
}

interface CheckboxProps {
  label: ReactNode;
  hint?: string;
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
}

export function Checkbox({ label, hint, onChange, ...state }: CheckboxProps): ReactNode {
  return (
    <label className={styles.checkbox}>
      <input type="checkbox" {...state} onChange={({ target }) => onChange(target.checked)} />
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}

export interface Choice<Value> {
  value: Value;
  label: ReactNode;
  /** With a hint, the choices are drawn as cards. */
  hint?: string;
  disabled?: boolean;
}

interface ChoicesProps<Value> {
  label: string;
  hideLabel?: boolean;
  options: readonly Choice<Value>[];
  value: Value;
  onChange(value: NoInfer<Value>): void;
}

/** One of a few, as radio buttons that look like a segmented control or like cards. */
export function Choices<Value extends string | number>(props: ChoicesProps<Value>): ReactNode {
  const { label, hideLabel, options, value, onChange } = props;
  const name = useId();
  return (
    <fieldset>
      <legend className={hideLabel ? 'visually-hidden' : styles.label}>{label}</legend>
      <div className={options.some(({ hint }) => hint) ? styles.cards : styles.segments}>
        {options.map((option) => (
          <label key={option.value} className={styles.choice}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
            />
            <span>{option.label}</span>
            {option.hint && <small>{option.hint}</small>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
