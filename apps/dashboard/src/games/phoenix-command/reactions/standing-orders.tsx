import { membersOf, reachOf, unitOf, type Unit } from '@sandtable/phoenix-command';
import type { ReactNode } from 'react';
import { Picker } from '../../../ui';
import { useDraft } from '../../drafts';
import { standingInWords, StandingOrderForm, type Standing } from '../../shared';
import { useControls } from '../parts/controls-context';
import { Panel } from '../parts/parts';

const HINTS = {
  ask: 'You are asked whenever it could interrupt. If hidden, it springs at its first shot.',
  never: 'It lets the enemy pass, unless somebody loses his nerve.',
  within: 'It holds its fire until the enemy is this near, then fires without asking.',
  killZone: 'It holds its fire until the enemy enters the zone, then fires without asking.',
};

function standingOf({ standingOrder }: Unit): Standing {
  return {
    mode: standingOrder?.when ?? 'ask',
    within: standingOrder?.within ?? undefined,
    zone: standingOrder?.killZone,
  };
}

/** `first` is the unit in hand, if there is one. */
export function StandingOrders({
  units,
  first,
  onDone,
}: {
  units: string[];
  first?: string;
  onDone(): void;
}): ReactNode {
  const { view, giveOrder, busy } = useControls();
  const [chosen, choose] = useDraft<string | null>('unit to instruct', null, 'any');
  const own = units.map((id) => unitOf(view, id));
  const unit = own.find(({ id }) => id === chosen) ?? own.find(({ id }) => id === first) ?? own[0];
  if (!unit) return null;
  const members = membersOf(view, unit.id);
  async function set(id: string, { mode, within, zone }: Standing): Promise<void> {
    const { accepted } = await giveOrder({
      type: 'SetStandingOrder',
      unit: id,
      when: mode,
      within,
      killZone: zone,
    });
    if (accepted) onDone();
  }
  return (
    <Panel title="Standing orders" rule="standing-orders">
      <Picker
        label="Unit"
        options={own.map((each) => ({
          id: each.id,
          name: `${each.name}: ${standingInWords(standingOf(each))}`,
        }))}
        value={unit.id}
        onPick={choose}
      />
      <StandingOrderForm
        key={unit.id}
        table={view.table}
        pieces={members.map(({ id }) => id)}
        current={standingOf(unit)}
        longest={Math.max(
          view.tables.distances.move,
          ...members.map((figure) => reachOf(view.tables, figure)),
        )}
        hints={HINTS}
        whyNot={busy && 'An order is on its way.'}
        onSet={(standing) => void set(unit.id, standing)}
      />
    </Panel>
  );
}
