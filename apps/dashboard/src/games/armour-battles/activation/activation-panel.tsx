import { budgetOf, unitOf, type PromptOf } from '@sandtable/armour-battles';
import { counted, idsOf } from '@sandtable/battle';
import { inches } from '@sandtable/battlefield';
import type { ReactNode } from 'react';
import { Hint, Notice, OddsView, Row, Stack } from '../../../ui';
import { BusyButton, OrderButton, useControls } from '../parts/controls-context';
import { useInSight } from '../parts/marks';
import { Panel } from '../parts/panel';
import styles from '../parts/parts.module.css';
import { ShotToggles, UnitChips } from '../parts/pickers';
import { ActivationMap } from './activation-map';
import { MoveSection } from './move-section';
import { Recovery } from './recovery';
import { useActivation, type Activation } from './use-activation';

function Actions({ activation }: { activation: Activation }): ReactNode {
  const { moves, shot, queue } = activation;
  const isGood = shot !== undefined && !shot.whyNot && !shot.odds?.warning;
  const verb = moves.every((order) => order.type === 'Move' && !order.path?.length) ? 'Pivot' : 'Move';
  const moving = moves.length > 1 ? `${verb} ${counted(moves.length, 'unit')}` : verb;
  return (
    <Row>
      {shot && (
        <BusyButton
          tone={isGood ? 'primary' : 'plain'}
          icon="target"
          whyNot={shot.whyNot}
          onClick={() => queue.run([...moves, shot.order])}
        >
          {moves.length > 0 ? `${moving} and fire` : 'Fire'} at {shot.target.name}
        </BusyButton>
      )}
      {moves.length > 0 && (
        <BusyButton tone={isGood ? 'plain' : 'primary'} onClick={() => queue.run(moves)}>
          {moving}
        </BusyButton>
      )}
      {moves.length === 0 && <OrderButton order={{ type: 'EndActivation' }}>End activation</OrderButton>}
    </Row>
  );
}

function FireSection({ activation }: { activation: Activation }): ReactNode {
  const { prompt, unit, targets, shot, extras, setExtras, aim } = activation;
  if (!shot) {
    const why = unit.suppressed
      ? 'is suppressed'
      : unit.fired
        ? 'has fired this turn'
        : 'has no enemy in its sights';
    return (
      <Hint>
        {unit.name} {why}.
      </Hint>
    );
  }
  return (
    <Stack gap={2} role="group" aria-label="Shot" className={styles.section}>
      {targets.length > 1 && (
        <UnitChips label="Targets" units={targets} chosen={[shot.target.id]} onPick={aim} />
      )}
      {shot.whyNot && <Notice tone="warning">{shot.whyNot}</Notice>}
      {shot.odds && <OddsView odds={shot.odds} />}
      <ShotToggles
        open={prompt}
        canScoot={unit.profile.special.includes('shootAndScoot')}
        value={extras}
        onChange={setExtras}
      />
    </Stack>
  );
}

/** It stays mounted while the enemy reacts, so that the rest of the plan is not lost. */
export function ActivationPanel({ prompt }: { prompt: PromptOf<'ActivationPrompt'> | undefined }): ReactNode {
  const { view } = useControls();
  const activation = useActivation(prompt);
  const allowance = view.activation?.allowance;
  const inPlay = prompt?.units.flatMap(({ unit, targets }) => [unit, ...targets]) ?? [];
  useInSight('activation', view, inPlay, allowance ? budgetOf(allowance) : inches(6));
  if (!activation) return null;

  const { unit, options, plans, select, queue } = activation;
  const units = activation.prompt.units.map((each) => unitOf(view, each.unit));
  const planned = idsOf(plans.flatMap((plan) => (plan.move ? plan.unit : [])));
  return (
    <Panel title="Move and fire" rule={activation.shot ? 'direct-fire' : 'moving'}>
      <UnitChips
        label="Active group"
        units={units}
        chosen={[unit.id]}
        onPick={select}
        note={({ id, fired }) => (planned.includes(id) ? 'to move' : fired && 'fired')}
      />
      <Actions activation={activation} />
      {queue.wasCut && (
        <Notice>The situation has changed, so the rest of your plan waits for your word.</Notice>
      )}
      {options.canRecover && <Recovery unit={unit} />}
      <MoveSection activation={activation} />
      <FireSection activation={activation} />
      {view.ground && <ActivationMap activation={activation} table={view.ground.table} />}
    </Panel>
  );
}
