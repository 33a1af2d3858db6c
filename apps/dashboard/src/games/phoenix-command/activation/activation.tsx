import {
  enemiesOf,
  figureOf,
  membersOf,
  mostPoints,
  objectionToKindOfOrder,
  unitOf,
  type PromptOf,
} from '@sandtable/phoenix-command';
import { useMemo, type ReactNode } from 'react';
import { OnMap } from '../../../map';
import { Hint, Pips, Row } from '../../../ui';
import { useDraft } from '../../drafts';
import { useControls } from '../parts/controls-context';
import { Halos, Panel } from '../parts/parts';
import { useInSight } from '../parts/use-in-sight';
import { Planner } from '../orders/planner';
import type { Situation } from '../orders/situation';
import { Organisation } from './organisation';
import { Queue } from './queue';
import { Rallies } from './rallies';
import { ActivationChoices, Waiting } from './waiting';

export function Activation({
  prompt: { choices, begun },
}: {
  prompt: PromptOf<'ActivationPrompt'>;
}): ReactNode {
  const { view } = useControls();
  const [chosen, choose] = useDraft<string | null>('unit in hand', null);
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
  const consequences = <ActivationChoices unit={unit} open={choice.orders} begun={begun} />;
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
            {consequences}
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
            consequences={consequences}
          >
            {waiting}
          </Planner>
        )}
        <Organisation key={`organisation ${stage}`} unit={unit} />
      </Panel>
    </>
  );
}
