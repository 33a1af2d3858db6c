import { budgetOf, unitOf, type PromptOf, type Unit, type UnitOptions } from '@sandtable/armour-battles';
import { formatInches } from '@sandtable/battlefield';
import type { ReactNode } from 'react';
import { Hint, Row, Stack } from '../../../ui';
import { useDraft } from '../../drafts';
import { Recovery } from '../activation/recovery';
import { OrderButton, useControls } from '../parts/controls-context';
import { Panel } from '../parts/panel';
import styles from '../parts/parts.module.css';
import { NO_EXTRAS, ShotToggles, UnitChips } from '../parts/pickers';
import { UnitOrders } from './unit-orders';

type Prompt = PromptOf<'ActivationPrompt'>;

function Moving({
  options: { unit, allowance, canPivot },
  name,
}: {
  options: UnitOptions;
  name: string;
}): ReactNode {
  return (
    <Stack gap={1}>
      <Row gap={1}>
        {allowance && (
          <OrderButton tone="primary" order={{ type: 'Move', unit }}>
            Move {name} up to {formatInches(budgetOf(allowance))}
          </OrderButton>
        )}
        {canPivot && (
          <OrderButton order={{ type: 'Move', unit, pivot: true }}>
            {allowance ? 'Pivot first' : `Pivot ${name}`}
          </OrderButton>
        )}
      </Row>
      {allowance && (
        <Hint>
          Half speed in woods, on broken ground or in reverse.
          {allowance.fixed > 0 && ` Over a hedge, ${formatInches(budgetOf(allowance, 1))} in all.`}
        </Hint>
      )}
    </Stack>
  );
}

function Firing({ prompt, unit, targets }: { prompt: Prompt; unit: Unit; targets: string[] }): ReactNode {
  const { view } = useControls();
  const [extras, setExtras] = useDraft(`extras ${unit.id}`, NO_EXTRAS);
  const canScoot = prompt.units.some((each) => each.unit === unit.id && each.canScoot);
  const engaged = view.activation?.firedAt ?? [];
  return (
    <Stack gap={2} className={styles.section}>
      <UnitOrders
        label={`${unit.name} fires at`}
        verb="Fire at"
        ids={targets}
        orderFor={(target) => ({
          type: 'Fire',
          unit: unit.id,
          target,
          ...extras,
          scoot: canScoot && extras.scoot,
        })}
        note={({ id }) => engaged.includes(id) && 'engaged'}
      />
      <ShotToggles open={prompt} canScoot={canScoot} value={extras} onChange={setExtras} />
      {targets.length > 1 && (
        <Hint>
          Take the nearest enemy that it can see
          {engaged.length > 0 && ', passing over any that are engaged if you wish'}.
        </Hint>
      )}
    </Stack>
  );
}

/** It stays mounted while the enemy reacts, so that the unit that has just moved is still in hand. */
export function RealActivation({ prompt }: { prompt: Prompt | undefined }): ReactNode {
  const { view } = useControls();
  // A pick lapses when its unit fires, so that the next shot needs no picking.
  const [picked, pick] = useDraft<Pick<Unit, 'id' | 'fired'> | null>('unit in hand', null);
  const able = prompt?.units ?? [];
  const options =
    able.find(({ unit }) => unit === picked?.id && unitOf(view, unit).fired === picked.fired) ??
    able.find(({ targets }) => targets.length > 0) ??
    able[0];
  if (!prompt || !options) return null;
  const unit = unitOf(view, options.unit);
  const hasMoved = (id: string): boolean => able.some((each) => each.unit === id && !each.canMove);
  return (
    <Panel title="Move and fire" rule="command-groups">
      {able.length > 1 && (
        <UnitChips
          label="Active group"
          units={able.map((each) => unitOf(view, each.unit))}
          chosen={[unit.id]}
          onPick={(id) => pick({ id, fired: unitOf(view, id).fired })}
          note={({ id, fired }) => (fired ? 'fired' : hasMoved(id) && 'moved')}
        />
      )}
      {options.canRecover && <Recovery unit={unit} />}
      {options.canMove && <Moving options={options} name={unit.name} />}
      {options.targets.length > 0 && <Firing key={unit.id} {...{ prompt, unit }} targets={options.targets} />}
      <Row end>
        <OrderButton order={{ type: 'EndActivation' }}>End activation</OrderButton>
      </Row>
    </Panel>
  );
}
