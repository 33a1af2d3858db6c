import { refusalOf, type Section, type View } from '@sandtable/armour-battles';
import { capitalised, counted, type Side } from '@sandtable/battle';
import type { ReactNode } from 'react';
import { Button, Hint, Row } from '../../../ui';
import { useDraft } from '../../drafts';
import { Consequences } from '../../shared';
import { OrderButton, useControls } from '../parts/controls-context';
import { useInSight } from '../parts/marks';
import { Panel } from '../parts/panel';
import { CallMission } from './fire-missions';
import { GroupOrder } from './group-order';
import { Rally, RemoveSuppression } from './recovery';
import { Reserves } from './reserves';
import { Restock } from './restock';
import type { FormProps } from './form-props';

interface Kind {
  name: string;
  /** What it does and costs. */
  effect: string;
  rule: Section;
  form(props: FormProps): ReactNode;
  whyNot: string | false | undefined;
}

/** Reserves and artillery are left out for a side that has none. */
function kindsFor(view: View, seat: Side, prompt: FormProps['prompt']): Kind[] {
  const reserve = view.units.find(({ side, status }) => side === seat && status === 'reserve');
  const noneReady = prompt.ready.length === 0 && 'None of your units can be activated now.';
  const kinds: (Kind | false | undefined)[] = [
    {
      name: 'Move and fire',
      effect: 'a group moves and shoots. Enemies who see it may fire back.',
      rule: 'command-groups',
      whyNot: noneReady,
      form: (props) => <GroupOrder type="Activate" {...props} />,
    },
    reserve && {
      name: 'Reserves',
      effect: 'brings a group on from your edge. It shoots with two dice fewer.',
      rule: 'reserves',
      form: (props) => <Reserves {...props} />,
      whyNot:
        prompt.reserves.length === 0 &&
        refusalOf(view, seat, {
          type: 'CommitReserves',
          leader: reserve.id,
          staffOrders: Number(prompt.dice === 0),
        })?.message,
    },
    {
      name: 'Unsuppress',
      effect: 'lets one suppressed unit fire again. It can still be activated.',
      rule: 'suppression',
      form: (props) => <RemoveSuppression {...props} />,
      whyNot: prompt.suppressed.length === 0 && 'None of your units is suppressed.',
    },
    {
      name: 'Rally',
      effect:
        'rolls to remove Disruption. Those units take no more orders this turn. A wild die or a Staff Order adds a die.',
      rule: 'rallying',
      form: (props) => <Rally {...props} />,
      whyNot: prompt.rallyLeaders.length === 0 && 'No unit that is free to rally has any Disruption.',
    },
    view.batteries.some(({ side }) => side === seat) && {
      name: 'Artillery',
      effect: 'shells or smoke on a spot that one of your units sees. Shells hit friends too.',
      rule: 'artillery-and-smoke',
      form: (props) => <CallMission {...props} />,
      whyNot:
        prompt.batteries.length + prompt.missions.length === 0 &&
        'A call takes a Staff Order, a free battery and an unsuppressed observer.',
    },
    {
      name: 'Disengage',
      effect: 'a group reverses out of danger unshot at, and gives up its own fire.',
      rule: 'disengaging',
      whyNot: noneReady,
      form: (props) => <GroupOrder key="disengage" type="Disengage" {...props} />,
    },
    {
      name: 'Restock',
      effect: 'turns spare dice into Staff Orders, which keep from turn to turn.',
      rule: 'staff-orders',
      form: (props) => <Restock {...props} />,
      whyNot: !prompt.canRestock && refusalOf(view, seat, { type: 'Restock', dice: 2 })?.message,
    },
  ];
  return kinds.filter((kind) => typeof kind === 'object');
}

export function OrdersPanel({ prompt }: FormProps): ReactNode {
  const { view, seat } = useControls();
  const [wanted, want] = useDraft<string | null>('kind of order', null);
  const kinds = kindsFor(view, seat, prompt);
  const open = kinds.filter(({ whyNot }) => !whyNot);
  const kind = open.find(({ name }) => name === wanted) ?? open[0];
  const effect = kind && <Consequences of={[[kind.name, kind.effect]]} />;
  useInSight('orders', view, prompt.ready);
  return (
    <Panel title="Give an order" rule={kind?.rule ?? 'command-pulses'}>
      {prompt.dice === 0 && (
        <Row>
          <OrderButton tone="primary" order={{ type: 'EndPulse' }}>
            End pulse
          </OrderButton>
          {prompt.canPass && (
            <OrderButton order={{ type: 'EndPulse', pass: true }}>Pass for the turn</OrderButton>
          )}
          <Hint>
            Or go on, with Staff Orders.
            {prompt.canPass && ' Unless you pass, they get you another pulse while the enemy has dice left.'}
          </Hint>
        </Row>
      )}
      <Row gap={1} role="group" aria-label="Kind of order">
        {kinds.map(({ name, effect, whyNot }) => (
          <Button
            key={name}
            size="small"
            title={whyNot ? undefined : capitalised(effect)}
            pressed={name === kind?.name}
            whyNot={whyNot}
            onClick={() => want(name)}
          >
            {name}
          </Button>
        ))}
      </Row>
      {/* The usual order's button comes as high as it can. Any other is explained first. */}
      {kind !== kinds[0] && effect}
      {kind?.form({ prompt })}
      {kind === kinds[0] && effect}
      {prompt.dice > 0 && (
        <Row end>
          <OrderButton size="small" order={{ type: 'EndPulse' }}>
            End pulse, losing {counted(prompt.dice, 'die', 'dice')}
          </OrderButton>
        </Row>
      )}
    </Panel>
  );
}
