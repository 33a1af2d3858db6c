'use client';

import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { useRead } from '../../api/use-read';
import { CATALOGUE } from '../../games/catalogue';
import { Badge, EmptyState, Hint, Icon, Loaded, Notice, Page, Stack } from '../../ui';
import { ForPlayers } from '../../account/session/guards';
import { BattleForm } from './battle-form';
import { linkedPlan, replanned } from './plan';
import { ScenarioPicture } from '../../games/scenario-picture';
import { playableIn, Scenarios, type Catalogue, type Playable } from './scenarios';
import styles from './setup.module.css';

function linkedScenario(): string | null {
  const query = new URLSearchParams(location.search);
  return query.get('saved') ?? query.get('scenario');
}

function ScenarioCard({
  scenario,
  chosen,
  onChoose,
}: {
  scenario: Playable;
  chosen: boolean;
  onChoose(): void;
}): ReactNode {
  return (
    <label className={styles.scenario}>
      <input type="radio" name="scenario" checked={chosen} onChange={onChoose} />
      <ScenarioPicture {...scenario} />
      <span>
        {scenario.name} {scenario.saved && <Badge>Yours</Badge>}
      </span>
    </label>
  );
}

function Setup({ catalogue }: { catalogue: Catalogue }): ReactNode {
  const [chosenId, choose] = useState(linkedScenario);
  const [plan, setPlan] = useState(linkedPlan);
  const playable = playableIn(catalogue);
  const chosen = playable.find(({ id }) => id === chosenId) ?? playable[0];
  if (!chosen) return <EmptyState title="No scenarios" text="This server has no scenario to play." />;
  return (
    <>
      {chosenId !== null && chosenId !== chosen.id && (
        <Notice tone="warning">
          The scenario in this link was not found: it has been deleted, or belongs to somebody else.{' '}
          {chosen.name} is chosen in its place.
        </Notice>
      )}
      <div className={styles.setup}>
        <Stack gap={5} role="radiogroup" aria-label="Scenario">
          {CATALOGUE.map((game) => (
            <Stack key={game.id}>
              <div>
                <h2>{game.name}</h2>
                <Hint>{game.blurb}</Hint>
              </div>
              <div className={styles.gallery}>
                {playable
                  .filter((scenario) => scenario.ruleset === game.id)
                  .map((scenario) => (
                    <ScenarioCard
                      key={scenario.id}
                      scenario={scenario}
                      chosen={scenario.id === chosen.id}
                      onChoose={() => choose(scenario.id)}
                    />
                  ))}
                {plan.table === 'real' && (
                  <Link href={`/editor?forces=${game.id}`} prefetch={false} className={styles.newForces}>
                    <Icon name="plus" size={24} />
                    Build our own forces <span className="visually-hidden">for {game.name}</span>
                  </Link>
                )}
              </div>
            </Stack>
          ))}
        </Stack>
        <BattleForm
          scenario={chosen}
          catalogue={catalogue}
          plan={plan}
          onPlan={(changes) => setPlan(replanned(plan, changes))}
        />
      </div>
    </>
  );
}

export function NewBattlePage(): ReactNode {
  return (
    <Page>
      <h1>New battle</h1>
      <Loaded reading={useRead(Scenarios, {})} what="the scenarios">
        {(catalogue) => (
          <ForPlayers>
            <Setup catalogue={catalogue} />
          </ForPlayers>
        )}
      </Loaded>
    </Page>
  );
}
