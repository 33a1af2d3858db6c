import { unitOf, type OrderOf, type Unit, type View } from '@sandtable/armour-battles';
import { idsOf } from '@sandtable/battle';
import type { ReactNode } from 'react';
import { OnMap, useMapInput } from '../../../map';
import { Button, Hint, Picker, Row } from '../../../ui';
import { useDraft } from '../../drafts';
import { sharedStanding, standingInWords, StandingOrderForm, type Standing } from '../../shared';
import { useControls } from '../parts/controls-context';
import { Halo, pieceUnder, poseOf } from '../parts/marks';
import { Panel } from '../parts/panel';
import styles from '../parts/parts.module.css';
import { toggled, UnitChips } from '../parts/pickers';

const POLICIES: { id: OrderOf<'SetBonusPolicy'>['policy']; name: string }[] = [
  { id: 'ask', name: 'Ask me' },
  { id: 'never', name: 'Roll with no extra dice' },
  { id: 'wildDice', name: 'Add a wild die' },
  { id: 'everything', name: 'Add a wild die and a Staff Order' },
];

const UNMAPPED_HINTS = {
  ask: 'You are asked whenever they have a shot.',
  never: 'They keep their fire for your own orders.',
};
const HINTS = {
  ...UNMAPPED_HINTS,
  ask: `${UNMAPPED_HINTS.ask} A hidden unit waits for effective range.`,
  within: 'They fire, unasked, at the first enemy that moves or shoots within this range.',
  killZone: 'They fire, unasked, at the first enemy that moves or shoots inside the zone.',
};

export function BonusPolicy({ label }: { label: string }): ReactNode {
  const { view, seat, giveOrder } = useControls();
  return (
    <div className={styles.inline}>
      <Picker
        label={label}
        options={POLICIES}
        value={view.armies[seat].bonusPolicy ?? 'ask'}
        onPick={(policy) => void giveOrder({ type: 'SetBonusPolicy', policy })}
      />
    </div>
  );
}

function standingOf({ ground }: View, { id, standingOrder }: Unit): Standing {
  return {
    mode: standingOrder?.mode ?? 'ask',
    within: standingOrder?.within ?? undefined,
    zone: ground?.killZones.find((zone) => zone.id === id)?.outline,
  };
}

export function StandingOrders({ ids }: { ids: readonly string[] }): ReactNode {
  const { view, giveOrder } = useControls();
  const [picked, pick] = useDraft<string[] | undefined>('units to instruct', undefined, 'any');
  const table = view.ground?.table ?? null;
  const units = ids.map((id) => unitOf(view, id));
  const chosen = units.filter(({ id }) => picked?.includes(id) ?? true);
  // All are chosen at first, and the first pick narrows that to one.
  const toggle = (id: string): void => pick(toggled(picked ?? [], id));
  useMapInput({
    onTap: (pointer) => {
      const id = table && pieceUnder(table, pointer);
      if (id && ids.includes(id)) toggle(id);
    },
  });
  if (units.length === 0) return null;
  return (
    <Panel title="Standing orders" rule="standing-orders">
      <Hint>
        These are secret, and spare you questions in your opponent’s pulses. Pick the units to instruct.
      </Hint>
      <UnitChips
        label="Units to instruct"
        units={units}
        chosen={idsOf(chosen)}
        onPick={toggle}
        note={(unit) => unit.standingOrder?.mode !== 'ask' && standingInWords(standingOf(view, unit))}
      />
      {picked && (
        <Row>
          <Button size="small" onClick={() => pick(undefined)}>
            All units
          </Button>
        </Row>
      )}
      <StandingOrderForm
        table={table}
        pieces={idsOf(chosen)}
        current={sharedStanding(chosen.map((unit) => standingOf(view, unit)))}
        longest={Math.max(...units.map(({ profile }) => profile.longRange))}
        hints={table ? HINTS : UNMAPPED_HINTS}
        whyNot={chosen.length === 0 && 'Pick at least one unit.'}
        onSet={(standing) => void giveOrder({ type: 'SetStandingOrder', units: idsOf(chosen), ...standing })}
      />
      <div className={styles.section}>
        <BonusPolicy label="When hit" />
      </div>
      <OnMap under>
        {chosen.map((unit) => (
          <Halo key={unit.id} unit={unit} at={poseOf(view, unit.id)} />
        ))}
      </OnMap>
    </Panel>
  );
}
