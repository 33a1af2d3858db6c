import {
  allowanceFor,
  budgetOf,
  COMMAND_RANGE,
  refusalOf,
  unitOf,
  WILD,
  type OrderInput,
  type Unit,
} from '@sandtable/armour-battles';
import { counted, idsOf } from '@sandtable/battle';
import { useState, type ReactNode } from 'react';
import { Label, OnMap, Ring } from '../../../map';
import { Button, Hint, inchMarks, Row } from '../../../ui';
import { useDraft } from '../../drafts';
import { OrderButton, useControls, useOrderInput } from '../parts/controls-context';
import { Halo, poseOf } from '../parts/marks';
import styles from '../parts/parts.module.css';
import { Toggle, UnitChips, UnitSelect, WildDie } from '../parts/pickers';
import { usePayment } from './dice-tray';
import type { FormProps } from './form-props';
import { useGroup, type GroupDraft } from './use-group';

const MOVE_NAMES = ['No move', 'One move', 'Double', 'Triple'];

/** The ring round a command unit, and a halo on each unit that takes part. */
function CommandRing({ leader, group }: { leader: Unit; group: readonly Unit[] }): ReactNode {
  const { view, seat, hasMap } = useControls();
  const at = poseOf(view, leader.id);
  if (!at || !hasMap) return null;
  return (
    <OnMap>
      <g data-side={seat} role="img" aria-label={`Command range of ${leader.name}`}>
        <Ring at={at} radius={COMMAND_RANGE} filled />
        <Label at={{ x: at.x + COMMAND_RANGE, y: at.y }} tone="side" boxed>
          {inchMarks(COMMAND_RANGE)}
        </Label>
        {group.map((unit) => (
          <Halo key={unit.id} unit={unit} at={poseOf(view, unit.id)} />
        ))}
      </g>
    </OnMap>
  );
}

interface GroupPickerProps {
  draft: GroupDraft;
  leaders: readonly string[];
  note(unit: Unit): string | false;
  /** Why the group could not be these units besides its leader. */
  whyNot?(units: string[]): string | undefined;
}

/** A command unit and its group, picked from lists or on the map. */
export function GroupPicker({ draft, leaders, note, whyNot }: GroupPickerProps): ReactNode {
  const { view } = useControls();
  const { leader, followers, group, isSuggested, lead, toggle, tap, reset } = draft;
  const units = idsOf(group.slice(1));
  useOrderInput({ onTap: ({ piece }) => piece && tap(piece), onEscape: reset });
  return (
    <>
      <UnitSelect
        label="Command unit"
        units={leaders.map((id) => unitOf(view, id))}
        value={leader.id}
        onChange={lead}
      />
      <UnitChips
        label="Its group"
        units={followers}
        chosen={units}
        onPick={toggle}
        note={note}
        whyNot={({ id }) => !units.includes(id) && whyNot?.([...units, id])}
      />
      <Hint>
        {!view.ground &&
          `Pick the units that have any part within ${inchMarks(COMMAND_RANGE)} of its centre.`}
        {view.ground && isSuggested && 'Pick any of your units on the map to lead a group.'}
        {view.ground &&
          !isSuggested &&
          'Pick units in the ring to add or drop them, or the leader to send it alone.'}
      </Hint>
      <CommandRing leader={leader} group={group} />
    </>
  );
}

export function WildMove({ on, onChange }: { on: boolean; onChange(on: boolean): void }): ReactNode {
  return (
    <Toggle on={on} onChange={onChange}>
      <WildDie /> Count a movement die as 6
    </Toggle>
  );
}

function reachInWords(group: readonly Unit[], moves: number, wildMove: boolean): string {
  if (moves === 0) return 'The group stays where it is, and may pivot and fire.';
  const [least, most] = [wildMove ? moves - 1 + WILD : moves, moves * WILD].map((pips) =>
    inchMarks(budgetOf(allowanceFor(group, moves, pips))),
  );
  return `Each unit can go ${least === most ? most : `${least} to ${most}, by the dice`}.`;
}

export function GroupOrder({ type, prompt }: FormProps & { type: 'Activate' | 'Disengage' }): ReactNode {
  const { view, seat } = useControls();
  const draft = useGroup(view, prompt.ready);
  const { leader, group } = draft;
  const [moves, setMoves] = useDraft(`moves to ${type}`, 1);
  const [wantsWild, setWild] = useState(false);
  const { staffOrders, price, tray } = usePayment(Math.max(1, moves));
  const canGoWild = moves > 0 && prompt.wildDice > 0;
  const wildMove = wantsWild && canGoWild;
  const units = idsOf(group.slice(1));
  const order = { type, leader: leader.id, units, moves, staffOrders, wildMove };
  const whyNot = (changes: Partial<typeof order>): string | undefined =>
    refusalOf(view, seat, { ...order, ...changes } as OrderInput)?.message;

  return (
    <>
      <Row gap={1} role="group" aria-label="Moves" className={styles.section}>
        {MOVE_NAMES.map(
          (name, count) =>
            (count > 0 || type === 'Activate') && (
              <Button
                key={name}
                size="small"
                pressed={count === moves}
                whyNot={whyNot({
                  moves: count,
                  wildMove: false,
                  staffOrders: Math.max(0, Math.max(1, count) - prompt.dice),
                })}
                onClick={() => setMoves(count)}
              >
                {name}
              </Button>
            ),
        )}
        {canGoWild && <WildMove on={wildMove} onChange={setWild} />}
      </Row>
      <Row>
        <OrderButton tone={prompt.dice > 0 ? 'primary' : 'plain'} order={order as OrderInput}>
          {type === 'Activate' ? 'Activate' : 'Pull back'} {counted(group.length, 'unit')} for {price}
        </OrderButton>
      </Row>
      <Hint>
        {reachInWords(group, moves, wildMove)}
        {type === 'Activate' && moves > 1 && ' Each move after the first takes a die from its shots.'}
        {type === 'Disengage' &&
          ' Each backs up the way that its tail points, safe from opportunity fire, and cannot shoot.'}
      </Hint>
      {tray}
      <GroupPicker
        draft={draft}
        leaders={prompt.ready}
        note={({ fired }) => fired && 'fired'}
        whyNot={(units) => whyNot({ units })}
      />
    </>
  );
}
