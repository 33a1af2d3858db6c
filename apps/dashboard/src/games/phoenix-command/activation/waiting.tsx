import { mostPoints, type Unit } from '@sandtable/phoenix-command';
import type { ReactNode } from 'react';
import { Consequences } from '../../shared';
import { OrderButton, useControls } from '../parts/controls-context';

interface WaitingProps {
  unit: Unit;
  /** The types of order that are open to it. */
  open: string[];
  begun: boolean;
}

/** The ways to finish with a unit. */
export function Waiting({ unit, open, begun }: WaitingProps): ReactNode {
  const { id, name } = unit;
  const isFull =
    !open.includes('Accumulate') && `${name} holds as many CP as its leader can: ${mostPoints(unit)}.`;
  return (
    <>
      {!begun && (
        <OrderButton
          order={{ type: 'Accumulate', unit: id }}
          tone={unit.commandPoints ? 'plain' : 'primary'}
          whyNot={isFull}
        >
          Bank a CP
        </OrderButton>
      )}
      <OrderButton order={{ type: 'PrepareInterrupt', unit: id }}>Prepare interrupt</OrderButton>
      <OrderButton order={{ type: begun ? 'EndActivation' : 'Pass', unit: id }}>
        {begun ? 'Finish' : 'Pass'}
      </OrderButton>
    </>
  );
}

export function ActivationChoices({ unit, open, begun }: WaitingProps): ReactNode {
  const { view } = useControls();
  const points = unit.commandPoints ?? 0;
  const others = points > 1 ? `, and loses the other ${points - 1}` : '';
  const unspent = view.activation?.committed ? `and loses its ${points} CP` : 'and keeps its CP';
  return (
    <Consequences
      of={[
        open.includes('Act') && [
          'Go',
          `every figure acts, for 1 Command Point (CP).${points > 1 ? ' Spend the rest this turn too, or lose them.' : ''}`,
        ],
        open.includes('Accumulate') && [
          'Bank a CP',
          view.turn === view.lastTurn
            ? 'no use now, as this is the last turn.'
            : `waits, and has ${points + 1} CP next turn.`,
        ],
        open.includes('PrepareInterrupt') && [
          'Prepare interrupt',
          `keeps 1 CP to act in the enemy’s move${others}.`,
        ],
        begun
          ? ['Finish', `stops here, ${unspent}.`]
          : ['Pass', points > 0 ? 'waits, and keeps its CP but gains none.' : 'waits, and gains nothing.'],
      ]}
    />
  );
}
