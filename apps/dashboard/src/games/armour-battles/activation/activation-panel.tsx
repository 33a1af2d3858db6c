import { budgetOf, oddsOf, unitOf, type PromptOf } from '@sandtable/armour-battles';
import { counted, idsOf } from '@sandtable/battle';
import { inches } from '@sandtable/battlefield';
import type { ReactNode } from 'react';
import { Hint, Notice, OddsView, Row, Stack } from '../../../ui';
import { Consequences } from '../../shared';
import { withDamage } from '../parts/chances';
import { BusyButton, OrderButton, useControls } from '../parts/controls-context';
import { ExtraDice } from '../parts/extra-dice';
import { useInSight } from '../parts/marks';
import { Panel } from '../parts/panel';
import styles from '../parts/parts.module.css';
import { UnitChips } from '../parts/pickers';
import { ActivationMap } from './activation-map';
import { MoveSection } from './move-section';
import { Recovery } from './recovery';
import { useActivation, type Activation } from './use-activation';

function Actions({ activation }: { activation: Activation }): ReactNode {
  const { moves, shot, queue } = activation;
  const isGood = shot !== undefined && !shot.hindrance;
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
          {shot.hindrance && !shot.whyNot && ' (certain miss)'}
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
  const { prompt, unit, targets, shot, extras, setExtras, aim, after } = activation;
  if (!shot) {
    const why = unit.suppressed
      ? 'is suppressed'
      : unit.fired
        ? 'has fired this turn'
        : 'has no enemy in its sights. Pick one on the map to see why';
    return (
      <Hint>
        {unit.name} {why}.
      </Hint>
    );
  }
  const isHopeless = shot.hindrance !== undefined && !shot.whyNot;
  const oddsWith = (chosen: typeof extras): ReturnType<typeof oddsOf> =>
    oddsOf(after, { type: 'Fire', unit: unit.id, target: shot.target.id, ...chosen });
  const open = shot.hindrance ? {} : { ...prompt, scoot: unit.profile.special.includes('shootAndScoot') };
  return (
    <Stack gap={2} role="group" aria-label="Shot" className={styles.section}>
      {targets.length > 1 && (
        <UnitChips label="Targets" units={targets} chosen={[shot.target.id]} onPick={aim} />
      )}
      {shot.hindrance && (
        <Notice tone="warning">
          {!shot.whyNot &&
            `${shot.target.name} is out of range: the shot would miss, and be this turn’s only one. `}
          {shot.hindrance.reason} {shot.hindrance.remedy}
        </Notice>
      )}
      {shot.odds && !isHopeless && <OddsView odds={withDamage(shot.odds)} />}
      <ExtraDice open={open} value={extras} onChange={setExtras} oddsWith={oddsWith} />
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
      <Consequences
        of={[
          activation.moves.length === 0 && [
            'End activation',
            'gives up the group’s unused moves. Whoever has not fired can still shoot in the enemy’s pulse.',
          ],
        ]}
      />
      {view.ground && <ActivationMap activation={activation} table={view.ground.table} />}
    </Panel>
  );
}
