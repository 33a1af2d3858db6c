import { listed } from '@sandtable/battle';
import { inches } from '@sandtable/battlefield';
import {
  membersOf,
  nameOf,
  odds as oddsOf,
  unitOf,
  type OrderOf,
  type PromptOf,
} from '@sandtable/phoenix-command';
import { useMemo, useState, type ReactNode } from 'react';
import { OnMap } from '../../../map';
import { Choices, Hint, inchMarks, Notice, OddsView, percent, Row } from '../../../ui';
import { Consequences } from '../../shared';
import { OrderButton, useControls } from '../parts/controls-context';
import { Collapsible, Halos, Panel } from '../parts/parts';
import { useInSight } from '../parts/use-in-sight';
import { Planner } from '../orders/planner';
import type { Situation } from '../orders/situation';

const NEXT_ACTION = 0;
const WAITS = [
  ...[1, 2, 4, 8].map(inches).map((value) => ({ value, label: inchMarks(value) })),
  { value: NEXT_ACTION, label: 'Their next action' },
];

function Holding({ unit }: { unit: string }): ReactNode {
  const { view } = useControls();
  const [distance, setDistance] = useState(view.table ? inches(2) : NEXT_ACTION);
  const order: OrderOf<'HoldFire'> = {
    type: 'HoldFire',
    unit,
    ...(distance !== NEXT_ACTION && { distance }),
  };
  const odds = oddsOf(view, order);
  return (
    <Collapsible title="Wait for a better moment">
      <Hint>Anybody who fails a command check while you wait fires raggedly at once.</Hint>
      {view.table && (
        <Choices label="Ask again after" options={WAITS} value={distance} onChange={setDistance} />
      )}
      {odds && <OddsView odds={odds} />}
      <Row>
        <OrderButton order={order}>Hold fire</OrderButton>
      </Row>
    </Collapsible>
  );
}

function InterruptChoices({ prompt: { unit, nervous } }: { prompt: PromptOf<'InterruptPrompt'> }): ReactNode {
  const { view } = useControls();
  const { prepared } = unitOf(view, unit);
  const steady = view.table && oddsOf(view, { type: 'HoldFire', unit })?.outcomes[0]?.chance;
  const risk = typeof steady === 'number' ? `a ${percent(1 - steady)} chance at each check` : 'a chance';
  const isFree = nervous.length === 0;
  return (
    <Consequences
      of={[
        ['Interrupt', prepared ? 'spends the reserve CP.' : 'costs nothing, but only once a turn.'],
        [
          'Let them go',
          isFree
            ? `they finish this action, and you keep ${prepared ? 'the reserve CP' : 'the interrupt'}.`
            : 'only the nervous fire.',
        ],
        isFree && ['Wait', `you are asked again later, with ${risk} that somebody fires too soon.`],
      ]}
    />
  );
}

export function Interrupt({ prompt }: { prompt: PromptOf<'InterruptPrompt'> }): ReactNode {
  const { view } = useControls();
  const { unit, against, nervous, raggedOnly } = prompt;
  const situation = useMemo(
    (): Situation => ({
      view,
      unit,
      purpose: 'interrupt',
      enemies: membersOf(view, against),
      actors: membersOf(view, unit).filter(({ id }) => !nervous.includes(id)),
    }),
    [view, unit, against, nervous],
  );
  useInSight(view, [unit, against]);
  const enemy = nameOf(view, against);
  return (
    <Panel title={`Interrupt ${enemy}?`} rule="interrupts">
      <p>
        {nameOf(view, unit)} has them in sight, and may{' '}
        {raggedOnly ? 'fire raggedly' : 'spend its reserve CP to act'} first. Leaving them Shaken or
        leaderless stops them.
      </p>
      {nervous.length > 0 && (
        <Notice tone="warning">
          {listed(nervous.map((id) => nameOf(view, id)))} could not wait, and will fire anyway. The rest join
          in now or not at all.
        </Notice>
      )}
      <Planner
        situation={situation}
        firstTool={raggedOnly ? 'raggedFire' : 'disciplinedFire'}
        consequences={<InterruptChoices prompt={prompt} />}
      >
        <OrderButton order={{ type: 'DeclineInterrupt', unit }}>Let them go</OrderButton>
        {nervous.length === 0 && <Holding unit={unit} />}
      </Planner>
      <OnMap under>
        <Halos view={view} figures={situation.enemies} tone="bad" />
      </OnMap>
    </Panel>
  );
}
