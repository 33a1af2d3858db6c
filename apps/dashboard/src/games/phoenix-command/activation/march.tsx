import { figureOf, membersOf, nameOf, type PromptOf } from '@sandtable/phoenix-command';
import { useMemo, type ReactNode } from 'react';
import { Choices, Hint } from '../../../ui';
import { useDraft } from '../../drafts';
import { Consequences } from '../../shared';
import { OrderButton, useControls } from '../parts/controls-context';
import { Panel } from '../parts/parts';
import { useInSight } from '../parts/use-in-sight';
import { Planner } from '../orders/planner';
import type { Situation } from '../orders/situation';

export function March({ prompt: { units } }: { prompt: PromptOf<'StrategicMovementPrompt'> }): ReactNode {
  const { view } = useControls();
  const [chosen, choose] = useDraft<string | null>('unit to march', null);
  const unit = units.find((id) => id === chosen) ?? units[0] ?? '';
  const situation = useMemo(
    (): Situation => ({ view, unit, purpose: 'march', actors: membersOf(view, unit), enemies: [] }),
    [view, unit],
  );
  useInSight(view, [unit]);
  function switchTo(figure: string): boolean {
    const other = figureOf(view, figure).unit;
    if (units.includes(other)) choose(other);
    return units.includes(other);
  }
  return (
    <Panel title="Strategic movement" rule="strategic-movement">
      <Hint>
        A unit that is out of contact may march a long way. It loses its CP, and does nothing else this turn.
        {!view.table && ' It must start, stay and end out of the sight or range of every known enemy.'}
      </Hint>
      <Choices
        label="Unit to march"
        hideLabel
        options={units.map((id) => ({ value: id, label: nameOf(view, id) }))}
        value={unit}
        onChange={choose}
      />
      <Planner
        key={`${unit} ${view.turn}`}
        situation={situation}
        firstTool="move"
        onFriend={switchTo}
        consequences={
          <Consequences
            of={[['No more marches', 'the rest keep their CP, and are activated as usual this turn.']]}
          />
        }
      >
        <OrderButton order={{ type: 'EndStrategicMovement' }}>No more marches</OrderButton>
      </Planner>
    </Panel>
  );
}
