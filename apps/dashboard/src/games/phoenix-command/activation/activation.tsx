import {
  enemiesOf,
  figureOf,
  membersOf,
  mostPoints,
  objectionToKindOfOrder,
  unitOf,
  type PromptOf,
  type Unit,
} from '@sandtable/phoenix-command';
import { useMemo, useState, type ReactNode } from 'react';
import { OnMap } from '../../../map';
import { Hint, Pips, Row } from '../../../ui';
import { OrderButton, useControls } from '../parts/controls-context';
import { Halos, Panel } from '../parts/parts';
import { useInSight } from '../parts/use-in-sight';
import { Planner } from '../orders/planner';
import type { Situation } from '../orders/situation';
import { Organisation } from './organisation';
import { Queue } from './queue';
import { Rallies } from './rallies';

/** The ways to finish with a unit. */
function Waiting({ unit, open, begun }: { unit: Unit; open: string[]; begun: boolean }): ReactNode {
  const { id, name } = unit;
  const isFull =
    !open.includes('Accumulate') && `${name} holds as many CP as its leader can: ${mostPoints(unit)}.`;
  return (
    <>
      {!begun && (
        <OrderButton
          order={{ type: 'Accumulate', unit: id }}
          tone={unit.commandPoints ? 'plain' : 'primary'}
          whyNot={isFull}
        >
          Bank a CP
        </OrderButton>
      )}
      <OrderButton order={{ type: 'PrepareInterrupt', unit: id }}>Prepare interrupt</OrderButton>
      <OrderButton order={{ type: begun ? 'EndActivation' : 'Pass', unit: id }}>
        {begun ? 'Finish' : 'Pass'}
      </OrderButton>
    </>
  );
}

export function Activation({
  prompt: { choices, begun },
}: {
  prompt: PromptOf<'ActivationPrompt'>;
}): ReactNode {
  const { view } = useControls();
  const [chosen, choose] = useState<string>();
  const choice = choices.find(({ unit }) => unit === chosen) ?? choices[0];
  const id = choice?.unit;
  const situation = useMemo(
    (): Situation | undefined =>
      id
        ? { view, unit: id, purpose: 'act', actors: membersOf(view, id), enemies: enemiesOf(view, id) }
        : undefined,
    [view, id],
  );
  useInSight(view, id ? [id] : []);
  if (!choice || !situation) return null;

  const unit = unitOf(view, choice.unit);
  const points = choice.commandPoints;
  const open = choices.map((each) => each.unit);
  const cannotAct = objectionToKindOfOrder(view, unit, 'Act');
  const waiting = <Waiting unit={unit} open={choice.orders} begun={begun} />;
  const stage = `${unit.id} ${view.turn} ${points}`;
  function switchTo(figure: string): boolean {
    const other = figureOf(view, figure).unit;
    if (open.includes(other)) choose(other);
    return open.includes(other);
  }
  return (
    <>
      <Queue view={view} choices={open} current={unit.id} onChoose={choose} />
      <Panel
        title={unit.name}
        rule="operations"
        extra={
          <span data-side={unit.side}>
            <Pips
              filled={points}
              hollow={mostPoints(unit) - points}
              label={`${points} of ${mostPoints(unit)} CP`}
            />
          </span>
        }
      >
        <Rallies key={`rallies ${stage}`} unit={unit} open={choice.orders} />
        {cannotAct ? (
          <>
            <Hint>{cannotAct.message}</Hint>
            <Row gap={1}>{waiting}</Row>
            <OnMap under>
              <Halos view={view} figures={situation.actors} tone="highlight" />
            </OnMap>
          </>
        ) : (
          <Planner
            key={stage}
            situation={situation}
            firstTool={view.table ? 'move' : 'wait'}
            onFriend={switchTo}
          >
            {waiting}
          </Planner>
        )}
        <Hint>
          {begun && view.activation?.committed
            ? 'CP that are not spent now are lost.'
            : 'A Command Point (CP) buys one action for every figure. Banking one uses up this turn.'}{' '}
          A prepared interrupt keeps one CP, to act in the enemy’s move.
        </Hint>
        <Organisation key={`organisation ${stage}`} unit={unit} />
      </Panel>
    </>
  );
}
