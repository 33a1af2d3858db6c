import { listed } from '@sandtable/battle';
import { blowBy, chanceOf, figureOf, nameOf, type PromptOf } from '@sandtable/phoenix-command';
import { useState, type ReactNode } from 'react';
import { OnMap } from '../../../map';
import { Choices, percent, Row } from '../../../ui';
import { OrderButton, useControls } from '../parts/controls-context';
import { Halos, Panel } from '../parts/parts';
import { useInSight } from '../parts/use-in-sight';

export function Melee({ prompt: { attacks } }: { prompt: PromptOf<'MeleePrompt'> }): ReactNode {
  const { view } = useControls();
  const [escaping, setEscaping] = useState<string[]>([]);
  const defenders = [...new Set(attacks.map(({ defender }) => defender))].map((id) => figureOf(view, id));
  useInSight(
    view,
    defenders.map(({ unit }) => unit),
  );
  return (
    <Panel title="Stand or escape?" rule="melee">
      {defenders.map(({ id, name }) => {
        const attackers = attacks.filter(({ defender }) => defender === id).map(({ attacker }) => attacker);
        const risk = (escapes: boolean): string => {
          const misses = attackers.map(
            (each) => 1 - chanceOf(blowBy(view, figureOf(view, each), escapes).needs),
          );
          return `${percent(1 - misses.reduce((all, miss) => all * miss, 1))} to be hit`;
        };
        const others = escaping.filter((each) => each !== id);
        return (
          <Choices
            key={id}
            label={`${name} is attacked by ${listed(attackers.map((each) => nameOf(view, each)))}`}
            options={[
              {
                value: 'stand',
                label: 'Stand',
                hint: `${risk(false)}. To leave or shoot later, he must face a free blow.`,
              },
              { value: 'escape', label: 'Escape', hint: `${risk(true)}. He is then free to leave.` },
            ]}
            value={escaping.includes(id) ? 'escape' : 'stand'}
            onChange={(choice) => setEscaping(choice === 'escape' ? [...others, id] : others)}
          />
        );
      })}
      <Row>
        <OrderButton order={{ type: 'AnswerMelee', escaping }} tone="primary">
          Face the blows
        </OrderButton>
      </Row>
      <OnMap under>
        <Halos view={view} figures={defenders} tone="highlight" />
      </OnMap>
    </Panel>
  );
}
