import { fieldName } from '@sandtable/battle';
import { useState, type ReactNode } from 'react';
import * as z from 'zod';
import { Checkbox, Field, inWords } from '../../ui';
import { fieldAt } from './fields';
import { valueAt, withValue, type Path, type ScenarioFile } from './paths';
import { useEditor } from './editor-context';

export interface Named {
  id: string;
  name: string;
}

interface SettingProps {
  path: Path;
  label: string;
  hint?: string;
  /** For a field that refers to something, or to give an enum's values better words. */
  choices?: readonly Named[];
  /** What it means to leave an optional field out. */
  blank?: string;
  /** What an optional field stands at when it is left out. */
  inherited?: unknown;
  /** Whatever else must change with it. */
  then?(file: ScenarioFile, value: unknown): ScenarioFile;
}

interface InputProps<Value> extends Pick<SettingProps, 'label' | 'hint' | 'blank'> {
  value: Value | undefined;
  onChange(value: Value | undefined): void;
}

const LONGEST_LINE = 200;

/** Holds what is being typed, so that only a number within its limits reaches the scenario. */
function NumberInput({
  schema,
  optional,
  label,
  hint,
  blank,
  value,
  onChange,
}: InputProps<number> & { schema: z.ZodNumber; optional: boolean }): ReactNode {
  const [typed, setTyped] = useState<string>();
  const [least, most] = [schema.minValue ?? -Infinity, schema.maxValue ?? Infinity];
  const accepts = (text: string): boolean =>
    text === '' ? optional : schema.safeParse(Number(text)).success;
  const isWrong = typed !== undefined && !accepts(typed);

  function settle(): void {
    if (isWrong && typed)
      onChange(Math.max(least, Math.min(most, schema.isInt ? Math.round(Number(typed)) : Number(typed))));
    setTyped(undefined);
  }

  return (
    <Field
      label={label}
      hint={isWrong ? `Give a ${schema.isInt ? 'whole ' : ''}number from ${least} to ${most}.` : hint}
    >
      <input
        type="number"
        min={least}
        max={most}
        step={schema.isInt ? 1 : 'any'}
        placeholder={blank}
        aria-invalid={isWrong}
        value={typed ?? value ?? ''}
        onBlur={settle}
        onChange={({ target: { value: text } }) => {
          setTyped(text);
          if (accepts(text)) onChange(text === '' ? undefined : Number(text));
        }}
      />
    </Field>
  );
}

export function Choice({
  choices,
  label,
  hint,
  blank,
  value,
  onChange,
}: InputProps<string> & { choices: readonly Named[] }): ReactNode {
  return (
    <Field label={label} hint={hint}>
      <select value={value ?? ''} onChange={({ target }) => onChange(target.value || undefined)}>
        {blank !== undefined && <option value="">{blank}</option>}
        {value && !choices.some(({ id }) => id === value) && (
          <option value={value}>{inWords(value)} (missing)</option>
        )}
        {choices.map(({ id, name }, index) => (
          <option key={index} value={id}>
            {name}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** One field of the scenario. Its kind of input and its limits come from the game's schema. */
export function Setting({ path, choices, inherited, then, ...words }: SettingProps): ReactNode {
  const { game, file, scenario, edit } = useEditor();
  const { core, optional } = fieldAt(game.ruleset.schemas.scenario, path);
  const value = valueAt(scenario, path) ?? inherited;
  const field = fieldName(path);

  function set(next: unknown, run?: string): void {
    const edited = withValue(file, path, next);
    edit(then?.(edited, next) ?? edited, run);
  }

  function input(): ReactNode {
    if (core instanceof z.ZodBoolean) return <Checkbox {...words} checked={value === true} onChange={set} />;
    if (core instanceof z.ZodNumber) {
      return (
        <NumberInput
          {...words}
          schema={core}
          optional={optional && words.blank !== undefined}
          value={value as number}
          onChange={(next) => set(next, field)}
        />
      );
    }
    const offered =
      choices ??
      (core instanceof z.ZodEnum
        ? core.options.map(String).map((id) => ({ id, name: inWords(id) }))
        : undefined);
    if (offered) return <Choice {...words} choices={offered} value={value as string} onChange={set} />;
    const longest = (core as z.ZodString).maxLength ?? LONGEST_LINE;
    const Text = longest > LONGEST_LINE ? 'textarea' : 'input';
    return (
      <Field {...words}>
        <Text
          maxLength={longest}
          placeholder={words.blank}
          value={(value as string | undefined) ?? ''}
          onChange={({ target }) => set(optional && target.value === '' ? undefined : target.value, field)}
        />
      </Field>
    );
  }

  return (
    <div key={field} data-field={field}>
      {input()}
    </div>
  );
}
