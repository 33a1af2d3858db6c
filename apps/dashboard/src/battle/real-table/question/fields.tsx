import type { Field as QuestionField, OfType, Reply } from '@sandtable/battle';
import { useId, type ReactNode } from 'react';
import { Button, Field } from '../../../ui';
import { DiceInput, isComplete } from './dice-input';
import styles from './question.module.css';

type Value = Omit<Reply, 'field'>;

interface FieldProps<Type extends QuestionField['type'] = QuestionField['type']> {
  field: OfType<QuestionField, Type>;
  reply: Reply | undefined;
  /** True beside a decisive choice, where a list is of exceptions and nobody ticks them all. */
  isDetail: boolean;
  onReply(value: Value): void;
  /** Sends the whole card, with this field's last word if it has one. */
  onSend(value?: Value): void;
}

interface TileProps {
  label: string;
  /** Tiles with one name are radio buttons. */
  name?: string;
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
}

function Tile({ label, onChange, ...input }: TileProps): ReactNode {
  return (
    <label className={styles.tile}>
      <input
        type={input.name ? 'radio' : 'checkbox'}
        {...input}
        onChange={({ target }) => onChange(target.checked)}
      />
      {label}
    </label>
  );
}

/** The field for those to whom a card's answer does not apply. It is seldom needed, so it starts folded. */
const EXCEPTIONS = 'different';

export const isDecisive = (field: QuestionField): boolean =>
  field.type === 'ChoiceField' && Boolean(field.decisive);

function ChoiceInput({ field, reply, isDetail, onReply, onSend }: FieldProps<'ChoiceField'>): ReactNode {
  const group = useId();
  const chosen = reply?.choices ?? field.suggested;
  const isSingle = field.fewest === 1 && field.most === 1;
  const choose = (value: string, on: boolean): void => {
    const others = isSingle ? [] : chosen.filter((each) => each !== value);
    onReply({ choices: on ? [...others, value] : others });
  };
  const everything = field.options.map(({ value }) => value);
  const hasShortcut = !isSingle && !isDetail && everything.length > 3 && field.most >= everything.length;
  const isFolded = isDetail && field.name === EXCEPTIONS;
  const choices = (
    <fieldset className={styles.choices} data-dense={isDetail && !isFolded && everything.length > 6}>
      <legend className={isFolded ? 'visually-hidden' : undefined}>{field.label}</legend>
      {field.options.map(({ value, label }) =>
        field.decisive ? (
          <Button
            key={value}
            size="large"
            tone={chosen.includes(value) ? 'primary' : 'plain'}
            onClick={() => onSend({ choices: [value] })}
          >
            {label}
          </Button>
        ) : (
          <Tile
            key={value}
            label={label}
            name={isSingle ? group : undefined}
            checked={chosen.includes(value)}
            disabled={!isSingle && !chosen.includes(value) && chosen.length >= field.most}
            onChange={(on) => choose(value, on)}
          />
        ),
      )}
      {hasShortcut && (
        <Button tone="quiet" onClick={() => onReply({ choices: chosen.length > 0 ? [] : everything })}>
          {chosen.length > 0 ? 'None of them' : 'All of them'}
        </Button>
      )}
    </fieldset>
  );
  if (!isFolded) return choices;
  return (
    <details className={styles.exceptions} open={chosen.length > 0 || undefined}>
      <summary>{field.label}</summary>
      {choices}
    </details>
  );
}

function LengthInput({ field, reply, onReply }: FieldProps<'LengthField'>): ReactNode {
  return (
    <Field label={field.label} hint="In inches.">
      <input
        className={styles.length}
        type="number"
        inputMode="decimal"
        required
        min={0}
        max={1000}
        step="any"
        defaultValue={(reply?.length ?? field.suggested) / 100}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) =>
          target.validity.valid && onReply({ length: Math.round(target.valueAsNumber * 100) })
        }
      />
    </Field>
  );
}

export function FieldInput({ field, ...props }: FieldProps): ReactNode {
  const { reply, onReply, onSend } = props;
  switch (field.type) {
    case 'YesNoField':
      return (
        <Tile
          label={field.label}
          checked={reply?.yes ?? field.suggested}
          onChange={(yes) => onReply({ yes })}
        />
      );
    case 'ChoiceField':
      return <ChoiceInput field={field} {...props} />;
    case 'LengthField':
      return <LengthInput field={field} {...props} />;
    case 'DiceField':
      return <DiceInput {...{ field, reply, onReply, onSend }} />;
  }
}

/** Why the card cannot be sent yet. */
export function whatIsMissing(field: QuestionField, reply: Reply | undefined): string | false {
  if (field.type === 'ChoiceField') {
    return (reply?.choices ?? field.suggested).length < field.fewest && `Choose at least ${field.fewest}.`;
  }
  if (field.type !== 'DiceField') return false;
  if (isComplete(field, reply)) return false;
  const left = field.count - (reply?.faces?.length ?? 0);
  return `Type ${left} more ${left === 1 ? 'die' : 'dice'}.`;
}
