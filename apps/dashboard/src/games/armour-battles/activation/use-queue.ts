import { refusalOf, type OrderInput, type View } from '@sandtable/armour-battles';
import { sumOf, type Side } from '@sandtable/battle';
import { useEffect, useEffectEvent, useState } from 'react';
import { useControls } from '../parts/controls-context';

/** What a plan takes for granted: which enemies there are and where, and that nobody has been hurt. */
function premisesOf({ units, ground }: View, seat: Side): string {
  return JSON.stringify([
    units.map(({ id, status, disruption, suppressed }) => [id, status, disruption, suppressed]),
    ground?.table.pieces.filter(({ side }) => side !== seat),
  ]);
}

function movesMade({ activation }: View): number {
  return sumOf(activation?.members ?? [], ({ moved, pivoted }) => Number(moved) + Number(pivoted));
}

export interface Queue {
  /** Gives the first order now, and each of the others when the decision is the player's again. */
  run(orders: OrderInput[]): void;
  isRunning: boolean;
  /** True if the rest of the last run was dropped, as the enemy had changed the situation. */
  wasCut: boolean;
}

/** The enemy may answer each move, so "move, then fire" cannot be sent at once. */
export function useQueue(canAct: boolean, onGiven: (order: OrderInput) => void): Queue {
  const { view, seat, giveOrder, busy } = useControls();
  const [waiting, setWaiting] = useState<{ orders: OrderInput[]; premises: string; moves: number }>();
  const [wasCut, setCut] = useState(false);

  async function give([first, ...orders]: OrderInput[], premises: string): Promise<void> {
    setCut(false);
    setWaiting(undefined);
    if (!first || !(await giveOrder(first)).accepted) return;
    onGiven(first);
    if (orders.length > 0)
      setWaiting({ orders, premises, moves: movesMade(view) + Number(first.type === 'Move') });
  }

  const goOn = useEffectEvent(() => {
    const next = waiting?.orders[0];
    if (!waiting || !next) return;
    // The rest of a plan must not go ahead if its first part was taken back.
    if (movesMade(view) < waiting.moves) setWaiting(undefined);
    else if (waiting.premises === premisesOf(view, seat) && !refusalOf(view, seat, next)) {
      void give(waiting.orders, waiting.premises);
    } else {
      setWaiting(undefined);
      setCut(true);
    }
  });
  useEffect(() => {
    if (canAct && !busy) goOn();
  }, [canAct, busy, waiting]);

  return {
    run: (orders) => void give(orders, premisesOf(view, seat)),
    isRunning: waiting !== undefined,
    wasCut,
  };
}
