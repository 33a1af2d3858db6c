import type { ReactNode } from 'react';
import { Button, Choices, Field, Hint, Row } from '../../ui';
import { clockInWords } from '../../battle/option-words';
import { OverDays, suitsCorrespondence } from '../../battle/setup/over-days';
import { CLOCKS } from '../../battle/setup/plan';
import type { Playable } from '../../battle/setup/scenarios';
import shared from '../competitions.module.css';
import type { Plan } from '../data/plan';
import { SelectField } from '../inputs';
import styles from './form.module.css';
import { MissionFields } from './mission-fields';
import type { PlanProps } from './plans';

type Chosen = Plan['scenarios'][number];

const MOST_SCENARIOS = 20;
const WAYS = [
  {
    value: 'reported',
    label: 'Without Sandtable',
    hint: 'One player reports the result from a phone, and the other confirms it.',
  },
  {
    value: 'refereed',
    label: 'In Sandtable',
    hint: 'Each game gets a battle, which reports its own result and can be replayed.',
  },
] as const;
const TABLES = [
  { value: 'mapped', label: 'On screen' },
  { value: 'real', label: 'A real table, with miniatures' },
] as const;
const DICE = [
  { value: 'server', label: 'Rolled by Sandtable' },
  { value: 'typed', label: 'The players’ own' },
] as const;

function choiceOf({ id, saved }: Playable): Chosen {
  return saved ? { scenario: null, savedScenario: id } : { scenario: id, savedScenario: null };
}

const idOf = ({ scenario, savedScenario }: Chosen): string | null => scenario ?? savedScenario;

function Scenarios({
  plan: { scenarios, createBattles },
  set,
  playable,
}: PlanProps & { playable: Playable[] }): ReactNode {
  const next = playable[scenarios.length % playable.length];
  const options = playable.map(({ id, name }) => ({ value: id as string | null, label: name }));
  function replace(index: number, id: string | null): void {
    const chosen = playable.find((each) => each.id === id);
    if (chosen)
      set({ scenarios: scenarios.map((each, place) => (place === index ? choiceOf(chosen) : each)) });
  }
  return (
    <>
      {scenarios.map((chosen, index) => (
        <div key={index} className={styles.scenario}>
          <SelectField
            label={scenarios.length === 1 ? 'Scenario for every round' : `Scenario for round ${index + 1}`}
            options={
              options.some(({ value }) => value === idOf(chosen))
                ? options
                : [...options, { value: idOf(chosen), label: 'Another organiser’s scenario' }]
            }
            value={idOf(chosen)}
            onChange={(id) => replace(index, id)}
          />
          <Button
            icon="trash"
            label={`Remove scenario ${index + 1}`}
            whyNot={createBattles && scenarios.length === 1 && 'A battle needs a scenario.'}
            onClick={() => set({ scenarios: scenarios.filter((_, place) => place !== index) })}
          />
        </div>
      ))}
      <Row gap={3}>
        {next && scenarios.length < MOST_SCENARIOS && (
          <Button icon="plus" onClick={() => set({ scenarios: [...scenarios, choiceOf(next)] })}>
            {scenarios.length === 0 ? 'Name a scenario' : `Add one for round ${scenarios.length + 1}`}
          </Button>
        )}
        <Hint>
          {scenarios.length === 0
            ? 'Players then see it with their table, and win rates are kept for it.'
            : 'When the list runs out, it starts again.'}
        </Hint>
      </Row>
    </>
  );
}

function RefereedFields(props: PlanProps & { playable: Playable[] }): ReactNode {
  const { plan, set, playable } = props;
  const { createBattles, scenarios, table, dice, clock, correspondence } = plan;
  const clocks = [...CLOCKS, clock].filter(
    (each, index, all) => all.findIndex((other) => clockInWords(other) === clockInWords(each)) === index,
  );
  return (
    <>
      <Choices
        label="Games are played"
        options={WAYS}
        value={createBattles ? 'refereed' : 'reported'}
        onChange={(way) =>
          set({
            createBattles: way === 'refereed',
            scenarios:
              way === 'refereed' && scenarios.length === 0 ? playable.slice(0, 1).map(choiceOf) : scenarios,
          })
        }
      />
      {createBattles && (
        <div className={shared.fields}>
          <SelectField
            label="Table"
            options={TABLES}
            value={table}
            onChange={(value) => set({ table: value, correspondence: false })}
          />
          <SelectField
            label="Dice"
            options={DICE}
            value={dice}
            onChange={(value) => set({ dice: value, correspondence: false })}
          />
          <SelectField
            label="Clock"
            options={clocks.map((value) => ({ value, label: clockInWords(value, correspondence) }))}
            value={clocks.find((each) => clockInWords(each) === clockInWords(clock)) ?? null}
            onChange={(value) => set({ clock: value })}
          />
        </div>
      )}
      {createBattles && suitsCorrespondence(plan) && (
        <OverDays checked={correspondence} onChange={(on) => set({ correspondence: on, clock: null })} />
      )}
      <Scenarios {...props} />
    </>
  );
}

export function GameFields(props: PlanProps & { playable: Playable[]; isRefereed: boolean }): ReactNode {
  const {
    plan: { settings },
    setRules,
    isRefereed,
  } = props;
  return (
    <>
      {isRefereed ? <RefereedFields {...props} /> : <MissionFields {...props} />}
      <Field
        label="Sides that players bring armies for"
        hint="Optional: two names with a comma between, the first side first. Players who bring one are given it, and meet the other."
      >
        <input
          placeholder="Such as: Allies, Axis"
          pattern="[^,]{0,80}(,[^,]{0,80})?"
          title="At most two names, with a comma between."
          defaultValue={settings.sideNames.join(', ')}
          onChange={({ target }) =>
            setRules({
              sideNames: target.value
                .split(',')
                .map((name) => name.trim().slice(0, 80))
                .filter(Boolean)
                .slice(0, 2),
            })
          }
        />
      </Field>
    </>
  );
}
