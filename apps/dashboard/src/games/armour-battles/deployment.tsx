import {
  canHideAt,
  deploymentProblem,
  pieceFor,
  unitsOnTable,
  type OrderOf,
  type View,
} from '@sandtable/armour-battles';
import { idsOf } from '@sandtable/battle';
import { formatInches } from '@sandtable/battlefield';
import { useState, type ReactNode } from 'react';
import { OnMap } from '../../map';
import { Button, Hint, Notice, Row } from '../../ui';
import { FacingHandle } from '../shared';
import { OrderButton, useControls, useOrderInput } from './parts/controls-context';
import { Ghost, Halo, FadedModels, RangeAndSight, poseOf, useInSight } from './parts/marks';
import { Panel } from './parts/panel';
import { Toggle, UnitChips } from './parts/pickers';
import { placingInput, TurnButtons, withUnitAt } from './parts/placing';

export type Changes = OrderOf<'Deploy'>['units'];

/** The view as it will be. A unit that is taken out of its hiding place is no longer hidden. */
export function withDeployment(view: View, changes: Changes): View {
  const placed = changes.reduce((each, { unit, pose }) => (pose ? withUnitAt(each, unit, pose) : each), view);
  const units = view.units.map((unit) => {
    const change = changes.find((each) => each.unit === unit.id);
    if (!change) return unit;
    const canHide = !placed.ground || canHideAt(placed.ground.table, pieceFor(placed, unit));
    return { ...unit, hidden: (change.hidden ?? unit.hidden) && canHide };
  });
  return { ...placed, units };
}

interface DeploymentProps {
  changes: Changes;
  onChange(update: (changes: Changes) => Changes): void;
}

/** The controls’ view already has the `changes` on it. */
export function Deployment({ changes, onChange }: DeploymentProps): ReactNode {
  const { view, seat, hasMap } = useControls();
  const [selected, select] = useState<string | null>(null);
  const table = view.ground?.table;
  const { mayHide, deployDepth } = view.armies[seat];
  const units = unitsOnTable(view, seat);
  const unit = units.find(({ id }) => id === selected);
  const pose = unit && poseOf(view, unit.id);
  const changed = units.filter(({ id }) => changes.some((change) => change.unit === id));
  const misplaced = table ? units.filter((each) => deploymentProblem(view, each)) : [];
  const problem =
    misplaced[0] && deploymentProblem(view, misplaced.find((each) => each === unit) ?? misplaced[0]);

  function amend(id: string, change: Omit<Changes[number], 'unit'>): void {
    onChange((all) => [
      ...all.filter((each) => each.unit !== id),
      { ...all.find((each) => each.unit === id), unit: id, ...change },
    ]);
  }
  useOrderInput(
    table
      ? placingInput({ table, selected, onSelect: select, onPlace: (id, to) => amend(id, { pose: to }) })
      : null,
  );
  useInSight('deployment', view, idsOf(units));

  const setUp = changed.map(({ id, hidden }) => ({ unit: id, pose: poseOf(view, id), hidden }));
  return (
    <Panel title="Deploy your force" rule="deployment">
      <Hint>
        {table
          ? 'Accept this set-up, or drag your units about the shaded zone and turn them by the knob.'
          : `Set your models up within ${formatInches(deployDepth)} of your own table edge.`}
        {mayHide &&
          (table
            ? ' Units by woods, hedges or buildings can hide.'
            : ' A unit within 1 inch of woods, a hedge, a wall or a building can hide: mark it here, note its place, and keep its model off the table.')}
      </Hint>
      <Row>
        <OrderButton tone="primary" order={{ type: 'Deploy', units: setUp }}>
          Deploy
        </OrderButton>
        {changes.length > 0 && <Button onClick={() => onChange(() => [])}>Start again</Button>}
      </Row>
      {(table || mayHide) && (
        <UnitChips
          label="Your units"
          units={units}
          chosen={table ? [selected] : idsOf(units.filter(({ hidden }) => hidden))}
          note={({ hidden }) => hidden && 'hidden'}
          onPick={(id) =>
            table
              ? select(id === selected ? null : id)
              : amend(id, { hidden: !units.find((each) => each.id === id)?.hidden })
          }
        />
      )}
      {table && unit && pose && (
        <Row gap={1}>
          <TurnButtons
            {...{ view, unit, pose }}
            onFace={(facing) => amend(unit.id, { pose: { ...pose, facing } })}
          />
          {mayHide && (
            <Toggle
              on={unit.hidden}
              whyNot={deploymentProblem(view, { ...unit, hidden: true })?.message}
              onChange={(hidden) => amend(unit.id, { hidden })}
            >
              Start hidden
            </Toggle>
          )}
        </Row>
      )}
      {problem && <Notice tone="warning">{problem.message}</Notice>}
      {hasMap && table && unit && <RangeAndSight table={table} unit={unit} />}
      <FadedModels ids={idsOf(changed)} opacity={0} />
      <OnMap>
        {changed.map((each) => {
          const at = poseOf(view, each.id);
          return at && <Ghost key={each.id} unit={each} pose={at} solid />;
        })}
        {misplaced.map((each) => (
          <Halo key={each.id} unit={each} at={poseOf(view, each.id)} tone="bad" />
        ))}
        {hasMap && unit && pose && <FacingHandle pose={pose} clear={unit.profile.base.length / 2} />}
      </OnMap>
    </Panel>
  );
}
