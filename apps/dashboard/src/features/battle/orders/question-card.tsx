import {
  counted,
  type Answer,
  type Field as QuestionField,
  type OfType,
  type Question,
  type Reply,
} from '@sandtable/battle';
import { useState, type ReactNode } from 'react';
import { Button, Checkbox, Choices, DiceRow, Die, Field, Hint, Row, Stack } from '../../../ui';

interface FieldProps<Type extends QuestionField['type'] = QuestionField['type']> {
  field: OfType<QuestionField, Type>;
  reply: Reply | undefined;
  onReply(reply: Omit<Reply, 'field'>): void;
}

function ChoiceInput({ field, reply, onReply }: FieldProps<'ChoiceField'>): ReactNode {
  const chosen = reply?.choices ?? field.suggested;
  if (field.fewest === 1 && field.most === 1) {
    return (
      <Choices
        label={field.label}
        options={field.options}
        value={chosen[0] ?? ''}
        onChange={(value) => onReply({ choices: [value] })}
      />
    );
  }
  return (
    <Stack gap={2} role="group" aria-label={field.label}>
      <strong>{field.label}</strong>
      {field.options.map(({ value, label }) => (
        <Checkbox
          key={value}
          label={label}
          checked={chosen.includes(value)}
          disabled={!chosen.includes(value) && chosen.length >= field.most}
          onChange={(on) =>
            onReply({ choices: on ? [...chosen, value] : chosen.filter((each) => each !== value) })
          }
        />
      ))}
    </Stack>
  );
}

function DiceInput({
  field: { label, count, lowest, highest },
  reply,
  onReply,
}: FieldProps<'DiceField'>): ReactNode {
  const faces = reply?.faces ?? [];
  const die = highest > 6 ? 'd10' : 'd6';
  return (
    <Stack gap={2} role="group" aria-label={label}>
      <strong>{label}</strong>
      <Row gap={1}>
        {Array.from({ length: highest - lowest + 1 }, (_, index) => lowest + index).map((face) => (
          <Button
            key={face}
            tone="quiet"
            size="small"
            disabled={faces.length >= count}
            onClick={() => onReply({ faces: [...faces, face] })}
          >
            <Die face={face} die={die} size={32} />
          </Button>
        ))}
      </Row>
      {faces.length === 0 ? (
        <Hint>Enter {counted(count, 'die', 'dice')}, or none to have them rolled for you.</Hint>
      ) : (
        <Row>
          <DiceRow>
            {faces.map((face, index) => (
              <Die key={index} face={face} die={die} look="strong" size={24} />
            ))}
          </DiceRow>
          <Hint>
            {faces.length} of {count}
          </Hint>
          <Button
            size="small"
            icon="undo"
            label="Remove the last die"
            onClick={() => onReply({ faces: faces.slice(0, -1) })}
          />
        </Row>
      )}
    </Stack>
  );
}

function FieldInput({ field, reply, onReply }: FieldProps): ReactNode {
  switch (field.type) {
    case 'YesNoField':
      return (
        <Checkbox
          label={field.label}
          checked={reply?.yes ?? field.suggested}
          onChange={(yes) => onReply({ yes })}
        />
      );
    case 'ChoiceField':
      return <ChoiceInput field={field} reply={reply} onReply={onReply} />;
    case 'DiceField':
      return <DiceInput field={field} reply={reply} onReply={onReply} />;
    case 'LengthField':
      return (
        <Field label={field.label} hint="In inches.">
          <input
            type="number"
            inputMode="decimal"
            required
            min={0}
            max={1000}
            step="any"
            defaultValue={field.suggested / 100}
            onChange={({ target }) => onReply({ length: Math.round(target.valueAsNumber * 100) })}
          />
        </Field>
      );
  }
}

function whatIsMissing(field: QuestionField, reply: Reply | undefined): string | false {
  if (field.type === 'ChoiceField') {
    return (reply?.choices ?? field.suggested).length < field.fewest && `Choose at least ${field.fewest}.`;
  }
  const entered = reply?.faces?.length ?? 0;
  return (
    field.type === 'DiceField' && entered > 0 && entered < field.count && `Enter all ${field.count} dice.`
  );
}

/** Any question of the referee's: what to measure, judge or roll. */
export function QuestionCard({
  question,
  onAnswer,
}: {
  question: Question;
  onAnswer(answer: Answer): void;
}): ReactNode {
  const [replies, setReplies] = useState<Reply[]>([]);
  const replyTo = ({ name }: QuestionField): Reply | undefined => replies.find(({ field }) => field === name);
  const missing = question.fields.map((field) => whatIsMissing(field, replyTo(field))).find(Boolean);
  return (
    <form
      aria-label={question.title}
      onSubmit={(event) => {
        event.preventDefault();
        if (!missing) onAnswer({ replies: replies.filter(({ faces }) => faces?.length !== 0) });
      }}
    >
      <Stack>
        {question.fields.map((field) => (
          <FieldInput
            key={field.name}
            field={field}
            reply={replyTo(field)}
            onReply={(reply) =>
              setReplies([
                ...replies.filter((each) => each.field !== field.name),
                { field: field.name, ...reply },
              ])
            }
          />
        ))}
        <Button type="submit" tone="primary" whyNot={missing}>
          Answer
        </Button>
      </Stack>
    </form>
  );
}
