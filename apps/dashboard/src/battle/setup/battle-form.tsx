import { SIDES } from '@sandtable/battle';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../api/use-action';
import { Button, Choices, Hint, Icon, Notice, SideMark, Stack, ErrorNotice } from '../../ui';
import { useMe } from '../../account/session/use-me';
import { BotLevel } from '../bot-level';
import { AudienceFields, type Audience } from '../sharing/audience-fields';
import { createBattle } from './create-battle';
import { rename } from '../../account/session/rename';
import { MoreOptions } from './more-options';
import { NameField } from './name-field';
import { OverDays } from './over-days';
import { battleInput, canPlayOverDays, type Plan, type Variations } from './plan';
import type { Catalogue, Playable } from './scenarios';
import { TableChoices } from './table-choices';
import styles from './setup.module.css';

const OPPONENTS = [
  { value: 'bot', icon: 'bot', name: 'A bot', hint: 'The battle starts at once.' },
  { value: 'link', icon: 'link', name: 'A friend', hint: 'You get a link and a QR code to pass on.' },
  {
    value: 'shared',
    icon: 'screen',
    name: 'Shared screen',
    hint: 'You take turns here; secrets are hidden between them.',
  },
] as const;

/** A club's page links here with its id. */
function linkedAudience(): Audience {
  const club = new URLSearchParams(location.search).get('club');
  return { club, visibility: club ? 'club' : 'private' };
}

interface BattleFormProps {
  scenario: Playable;
  catalogue: Catalogue;
  plan: Plan;
  onPlan(changes: Partial<Plan>): void;
}

export function BattleForm({ scenario, catalogue, plan, onPlan }: BattleFormProps): ReactNode {
  const router = useRouter();
  const knownName = catalogue.me?.name ?? '';
  const [name, setName] = useState(knownName);
  const [varied, setVaried] = useState<Record<string, Variations>>({});
  const [audience, setAudience] = useState(linkedAudience);
  const clubs = useMe()?.account?.clubs ?? [];
  const variations = varied[scenario.id] ?? { options: {} };
  const start = useAction(async () => {
    if (name !== knownName) await rename(name);
    router.push(await createBattle({ ...battleInput(scenario, plan, variations), ...audience }));
  });
  const isPlaying = plan.umpire !== 'me';

  return (
    <form
      className={styles.form}
      data-table={plan.table}
      onSubmit={(event) => {
        event.preventDefault();
        void start.run();
      }}
    >
      <Stack gap={4} className={styles.choices}>
        <Stack gap={2}>
          <h2>{scenario.name}</h2>
          <p>{scenario.summary}</p>
        </Stack>
        <TableChoices plan={plan} onPlan={onPlan} />
        {isPlaying ? (
          <>
            <Stack gap={2}>
              <Choices
                label="Your side"
                options={SIDES.map((side) => ({
                  value: side,
                  label: (
                    <>
                      <SideMark side={side} /> {scenario.sides[side].name}
                    </>
                  ),
                }))}
                value={plan.side}
                onChange={(side) => onPlan({ side })}
              />
              <Hint>{scenario.sides[plan.side].briefing}</Hint>
            </Stack>
            <Stack gap={2}>
              <Choices
                label="Opponent"
                options={OPPONENTS.map(({ value, icon, name: words }) => ({
                  value,
                  disabled: value === 'bot' && plan.table === 'real',
                  label: (
                    <>
                      <Icon name={icon} /> {words}
                    </>
                  ),
                }))}
                value={plan.opponent}
                onChange={(opponent) => onPlan({ opponent })}
              />
              <Hint>
                {OPPONENTS.find(({ value }) => value === plan.opponent)?.hint}
                {plan.table === 'real' && ' A bot cannot play on a real table.'}
              </Hint>
            </Stack>
            {plan.opponent === 'bot' && (
              <BotLevel value={plan.level} onChange={(level) => onPlan({ level })} />
            )}
          </>
        ) : (
          <Notice>
            As the umpire you see everything and hold no side. You get a link for each commander.
          </Notice>
        )}
        {canPlayOverDays(plan) && (
          <OverDays
            checked={plan.correspondence}
            onChange={(correspondence) => onPlan({ correspondence, clock: 0 })}
          />
        )}
        {(plan.opponent === 'link' || plan.umpire !== 'none') && <NameField name={name} onChange={setName} />}
        {clubs.length > 0 && <AudienceFields value={audience} clubs={clubs} onChange={setAudience} />}
        <details className={styles.more}>
          <summary>Clock, umpire and optional rules</summary>
          <MoreOptions
            scenario={scenario}
            plan={plan}
            variations={variations}
            onPlan={onPlan}
            onVary={(changes) => setVaried({ ...varied, [scenario.id]: { ...variations, ...changes } })}
          />
        </details>
      </Stack>
      <Stack gap={2} className={styles.start}>
        <ErrorNotice error={start.error} />
        <Button type="submit" tone="primary" size="large" disabled={start.busy}>
          Start the battle
        </Button>
      </Stack>
    </form>
  );
}
