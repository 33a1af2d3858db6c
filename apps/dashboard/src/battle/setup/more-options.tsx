import { DOCUMENT_TOO_LARGE, LARGEST_DOCUMENT } from '@sandtable/battle';
import type { ReactNode } from 'react';
import { useAction } from '../../api/use-action';
import {
  Button,
  Checkbox,
  Choices,
  Field,
  FileButton,
  Hint,
  inWords,
  Row,
  Stack,
  textOf,
  ErrorNotice,
} from '../../ui';
import { clockInWords } from '../option-words';
import { CLOCKS, type Plan, type Variations } from './plan';
import type { Playable } from './scenarios';

const UMPIRES = [
  { value: 'none', label: 'None' },
  { value: 'invited', label: 'Invite one' },
  { value: 'me', label: 'I will umpire' },
] as const;

interface OptionProps {
  option: Playable['options'][number];
  value: string;
  onChange(value: string): void;
}

function OptionInput({
  option: { kind, label, description, choices, least, most },
  value,
  onChange,
}: OptionProps): ReactNode {
  if (kind === 'boolean') {
    return (
      <Checkbox
        label={label}
        hint={description}
        checked={value === 'true'}
        onChange={(on) => onChange(String(on))}
      />
    );
  }
  return (
    <Field label={label} hint={description}>
      {kind === 'choice' ? (
        <select value={value} onChange={({ target }) => onChange(target.value)}>
          {choices.map((choice) => (
            <option key={choice} value={choice}>
              {inWords(choice)}
            </option>
          ))}
        </select>
      ) : (
        <input
          type={kind}
          min={least ?? undefined}
          max={most ?? undefined}
          step="any"
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </Field>
  );
}

interface MoreOptionsProps {
  scenario: Playable;
  plan: Plan;
  variations: Variations;
  onPlan(changes: Partial<Plan>): void;
  onVary(changes: Partial<Variations>): void;
}

export function MoreOptions({ scenario, plan, variations, onPlan, onVary }: MoreOptionsProps): ReactNode {
  const { options, pack } = variations;
  const choosePack = useAction(async (file: File) => {
    onVary({ pack: { name: file.name, text: await textOf(file, LARGEST_DOCUMENT, DOCUMENT_TOO_LARGE) } });
  });
  return (
    <Stack gap={4}>
      <Field label="Clock">
        <select value={plan.clock} onChange={({ target }) => onPlan({ clock: Number(target.value) })}>
          {CLOCKS.map((clock, index) => (
            <option key={index} value={index}>
              {clockInWords(clock, plan.correspondence)}
            </option>
          ))}
        </select>
      </Field>
      <Choices
        label="Umpire"
        options={UMPIRES}
        value={plan.umpire}
        onChange={(umpire) => onPlan({ umpire })}
      />
      {scenario.options.map((option) => (
        <OptionInput
          key={option.name}
          option={option}
          value={options[option.name] ?? option.value}
          onChange={(value) => onVary({ options: { ...options, [option.name]: value } })}
        />
      ))}
      <Stack gap={1}>
        {pack ? (
          <Row>
            <span>Table pack: {pack.name}</span>
            <Button size="small" onClick={() => onVary({ pack: undefined })}>
              Remove
            </Button>
          </Row>
        ) : (
          <FileButton accept=".yaml,.yml,.json" onFile={choosePack.run}>
            Use my own table pack
          </FileButton>
        )}
        <Hint>A YAML or JSON file of weapons, odds and unit statistics.</Hint>
        <ErrorNotice error={choosePack.error} />
      </Stack>
    </Stack>
  );
}
